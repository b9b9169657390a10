//! `cargo course run`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use course::build::{Build, Target};
use course::catalog::{Catalog, USUAL};
use course::cli::{the_rest, words};
use course::program::Kind;
use course::{process, setup};
use language::tr;

pub const WORDS: &str = "NAME AND FLAGS";
/// The status with which `cargo run` ends when the program does not compile.
const DOES_NOT_COMPILE: i32 = 101;

pub fn definition() -> Command {
    Command::new("run")
        .about(tr!(
            "Run a lesson, a draft or a crate of your own, installing SDL2 first if necessary"
        ))
        .arg(the_rest(WORDS).help(tr!(
            "Its name [default: the crate that you are in, or {USUAL}], and then any flags for it",
            USUAL
        )))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    // A crate may have been unzipped into `my`. Only `new` complains if this fails.
    crate::editor::link_projects(&catalog.root).ok();
    let (program, flags) = catalog.program_and_flags(&words(arguments, WORDS))?;
    setup::ensure_sdl()?;
    if program.kind != Kind::Student {
        let mut run = program.cargo(&catalog.root, "run");
        if program.is_plain_sdl() {
            run.current_dir(&catalog.root);
        }
        return Err(process::hand_over(run.arg("--").args(flags)));
    }
    let Some(executable) = Build::new(catalog, &program, Target::ThisComputer).aloud()? else {
        std::process::exit(DOES_NOT_COMPILE);
    };
    let mut game = std::process::Command::new(executable);
    if program.is_plain_sdl() {
        // It opens its pictures and sounds from there.
        game.current_dir(&program.folder);
    }
    // `cargo run` sets this, and a game may find its files by it.
    Err(process::hand_over(game.args(flags).env("CARGO_MANIFEST_DIR", &program.folder)))
}
