//! The commands of `cargo course` that only teachers and authors need. `course` defines their
//! command lines, and starts this program for them.

mod archive;
mod carry;
mod dist;
mod docs;
mod for_students;
mod handout;
#[cfg(feature = "site")]
mod site;
mod solutions;

use anyhow::{Result, bail};
use clap::ArgMatches;
use course::catalog::Catalog;
use std::process::ExitCode;

fn main() -> ExitCode {
    course::commands::main(run)
}

fn run(catalog: &Catalog, name: &str, arguments: &ArgMatches) -> Result<bool> {
    match name {
        "solutions" => solutions::run(catalog, arguments),
        "carry" => carry::run(catalog, arguments),
        "docs" => docs::run(catalog, arguments),
        "handout" => handout::run(catalog, arguments),
        "dist" => dist::run(catalog, arguments),
        #[cfg(feature = "site")]
        "site" => site::run(catalog, arguments),
        _ => bail!("`{name}` is not for this program: run `cargo course {name}`"),
    }
}
