//! `cargo course check`: what a student is told.

mod named;
mod standing;
mod verdict;
mod watch;

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::{switch, word};
use course::exercise::judge::Verdict;
use language::tr;

pub fn definition() -> Command {
    Command::new("check")
        .about(tr!("Check an exercise, or with none named, show your progress"))
        .arg(
            Arg::new("NAME").help(tr!("Your crate, or an exercise alone [default: all under my/]")),
        )
        .arg(
            Arg::new("EXERCISE")
                .help(tr!("The exercise's name [default: all that the crate could answer]")),
        )
        .arg(switch("watch").help(tr!("Check again after each save, and say what to do next")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let names = (word(arguments, "NAME"), word(arguments, "EXERCISE"));
    let (program, exercise) = named::crate_and_exercise(catalog, names)?;
    if let Some((own, exercise)) = program.as_ref().zip(exercise.as_ref())
        && own.is_plain_sdl() != exercise.is_plain_sdl()
    {
        bail!(tr!(
            "only one of {own} and {name} is plain SDL: make a crate `--from {start}`",
            own = own.name,
            name = exercise.name,
            start = exercise.program
        ));
    }
    if arguments.get_flag("watch") {
        return watch::run(catalog, program.or(catalog.current()), exercise);
    }
    let (Some(program), Some(exercise)) = (&program, &exercise) else {
        return standing::show(catalog, program).map(|()| true);
    };
    let built = verdict::build(catalog, program)?;
    let judgement = verdict::judge_crate(catalog, program, &built, exercise)?;
    verdict::show(catalog, program, exercise, &judgement)?;
    Ok(judgement.verdict == Verdict::Pass)
}
