//! `cargo course race`.

use super::arguments::{the_rest, words};
use crate::build::{Build, Built};
use crate::catalog::Catalog;
use crate::program::Kind;
use crate::race::{self, Race};
use crate::{process, setup};
use anyhow::{Result, bail};
use clap::{ArgMatches, Command};
use language::tr;

const WORDS: &str = "[OLD] NEW [FLAGS]";

pub fn definition() -> Command {
    Command::new("race")
        .about(tr!("Give two programs the same input, and see where they part"))
        .arg(the_rest(WORDS).help(tr!(
            "Two programs, or one to race the program before it, and then any flags for them. \
             A name may carry settings, as in turtle_jump:fps=30"
        )))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let words = words(arguments, WORDS);
    let (race, flags) = Race::parse(catalog, &words)?;
    setup::ensure_sdl()?;
    // The compiler's messages should name the student's own files, and not the race's copies.
    for side in [&race.old, &race.new].into_iter().filter(|side| side.program.kind == Kind::Student)
    {
        if let Built::DoesNotCompile(why) = Build::new(catalog, &side.program).quietly()? {
            bail!(tr!("{name} does not compile:\n{why}", name = side.program.name, why));
        }
    }
    let program = race::write_crate(catalog, &[race])?;
    let Some(executable) = Build::new(catalog, &program).aloud()? else {
        bail!(tr!("the two programs could not be built into one"));
    };
    Err(process::hand_over(std::process::Command::new(executable).args(flags)))
}
