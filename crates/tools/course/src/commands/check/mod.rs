//! `cargo course check`: what a student is told.

mod standing;
mod verdict;
mod watch;

use super::arguments::{switch, word};
use crate::catalog::Catalog;
use crate::exercise::Exercise;
use crate::exercise::judge::{Verdict, judge};
use crate::program::Program;
use crate::student;
use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Command};
use language::tr;

pub use verdict::{in_words, way_to_the_lab};

pub fn definition() -> Command {
    Command::new("check")
        .about(tr!("Check an exercise, or with none named, show where you stand"))
        .arg(Arg::new("NAME").help(tr!("Your crate [default: all under my/]")))
        .arg(
            Arg::new("EXERCISE")
                .help(tr!("The exercise's name [default: all that the crate could answer]")),
        )
        .arg(switch("watch").help(tr!("Check again after each save, and say what to do next")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    student::add_missing_aliases(&catalog.mine());
    let (program, exercise) = what_is_named(catalog, arguments)?;
    if let Some(Program { name, .. }) = program.as_ref().filter(|own| own.is_plain_sdl()) {
        bail!(tr!(
            "{name} is plain SDL, which has no exercises: make a crate `--from` a lesson",
            name
        ));
    }
    if arguments.get_flag("watch") {
        return watch::run(catalog, program.or(catalog.current()), exercise);
    }
    let (Some(program), Some(exercise)) = (&program, &exercise) else {
        return standing::show(catalog, program).map(|()| true);
    };
    let judgement = judge(&catalog.root, &verdict::build(catalog, program)?, exercise)?;
    verdict::show(catalog, program, exercise, &judgement)?;
    Ok(judgement.verdict == Verdict::Pass)
}

/// Inside a crate, an exercise may be named alone.
fn what_is_named(
    catalog: &Catalog,
    arguments: &ArgMatches,
) -> Result<(Option<Program>, Option<Exercise>)> {
    let Some(name) = word(arguments, "NAME") else { return Ok((None, None)) };
    let program = catalog.find(name);
    if let Some(exercise) = word(arguments, "EXERCISE") {
        return Ok((Some(program?), Some(Exercise::find(catalog, exercise)?)));
    }
    if program.is_err()
        && let Some(current) = catalog.current()
        && let Ok(exercise) = Exercise::find(catalog, name)
    {
        return Ok((Some(current), Some(exercise)));
    }
    Ok((Some(program?), None))
}
