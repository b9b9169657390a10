//! `cargo course race`.

use anyhow::{Result, anyhow};
use clap::{ArgMatches, Command};
use course::build::{Build, Target};
use course::catalog::Catalog;
use course::cli::{the_rest, words};
use course::race::{self, Race};
use course::{process, setup};
use language::tr;

const WORDS: &str = "[OLD] NEW [FLAGS]";

pub fn definition() -> Command {
    Command::new("race")
        .about(tr!("Give two programs the same input, and see where they first differ"))
        .arg(the_rest(WORDS).help(tr!(
            "Two programs, or one to race the program before it, and then any flags for them. \
             A name may carry settings, as in turtle_jump:fps=30"
        )))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let words = words(arguments, WORDS);
    let (race, flags) = Race::parse(catalog, &words)?;
    setup::ensure_sdl()?;
    let program = race::write_crate(catalog, std::slice::from_ref(&race))?;
    let build = Build::new(catalog, &program, Target::ThisComputer)
        .made_of(race.plain_crates(&catalog.root));
    let executable = build.with_progress()?.map_err(|why| {
        let why = race.with_own_paths(&catalog.root, &why);
        anyhow!(tr!("the race does not compile:\n{why}", why))
    })?;
    Err(process::hand_over(std::process::Command::new(executable).args(flags)))
}
