//! `cargo course run`.

use super::arguments::{the_rest, words};
use crate::build::Build;
use crate::catalog::{Catalog, USUAL};
use crate::program::{Kind, Program};
use crate::{process, setup, student};
use anyhow::Result;
use clap::{ArgMatches, Command};
use language::tr;

/// The status with which `cargo run` ends when the program does not compile.
const DOES_NOT_COMPILE: i32 = 101;

pub fn definition() -> Command {
    Command::new("run")
        .about(tr!(
            "Run a lesson, a draft or a crate of your own, installing SDL2 first if necessary"
        ))
        .arg(the_rest("NAME AND FLAGS").help(tr!(
            "Its name [default: the crate that you are in, or {USUAL}], and then any flags for it",
            USUAL
        )))
}

/// The program that `NAME AND FLAGS` means, and the flags for it.
pub fn program_and_flags<'a>(
    catalog: &Catalog,
    arguments: &'a ArgMatches,
) -> Result<(Program, Vec<&'a str>)> {
    let words = words(arguments, "NAME AND FLAGS");
    let (program, flags) = match &words[..] {
        [name, flags @ ..] if !name.starts_with('-') => (catalog.find(name)?, flags),
        flags => (catalog.current().map_or_else(|| catalog.of_course(USUAL), Ok)?, flags),
    };
    Ok((program, flags.strip_prefix(&["--"]).unwrap_or(flags).to_vec()))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let (program, flags) = program_and_flags(catalog, arguments)?;
    setup::ensure_sdl()?;
    if program.kind != Kind::Student {
        return Err(process::hand_over(program.cargo(&catalog.root, "run").arg("--").args(flags)));
    }
    student::add_missing_aliases(&catalog.mine());
    let Some(executable) = Build::new(catalog, &program).aloud()? else {
        std::process::exit(DOES_NOT_COMPILE);
    };
    let mut game = std::process::Command::new(executable);
    // `cargo run` sets this, and a game may find its files by it.
    Err(process::hand_over(game.args(flags).env("CARGO_MANIFEST_DIR", &program.folder)))
}
