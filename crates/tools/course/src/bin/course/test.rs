//! `cargo course test`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::{the_rest, words};
use course::{cargo, process, setup};
use language::tr;

pub fn definition() -> Command {
    Command::new("test")
        .about(tr!("Run the course's tests, installing SDL2 first if necessary"))
        .arg(the_rest("FLAGS").help(tr!("Passed on to `cargo test`")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    setup::ensure_sdl()?;
    let mut test = cargo::command("test", &catalog.root);
    // The tests expect English, whatever the system speaks.
    test.env(language::VARIABLE, "en");
    Err(process::hand_over(test.args(words(arguments, "FLAGS"))))
}
