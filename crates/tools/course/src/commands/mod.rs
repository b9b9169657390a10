//! The commands. Each module has a `definition` for the command line, and a `run`.

pub mod arguments;
pub mod check;
pub mod demo;
pub mod diff;
pub mod list;
pub mod new;
pub mod race;
pub mod run;
pub mod staff;
pub mod test;
pub mod watch;

use crate::catalog::Catalog;
use crate::interrupt;
use crate::terminal::{remark, say};
use anyhow::Result;
use clap::{ArgMatches, Command};
use language::{tr, with_causes};
use std::process::ExitCode;

const FOUND_A_FAULT: u8 = 1;
const TROUBLE: u8 = 2;
/// As shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

/// The whole command line, with the commands that `course-staff` carries out.
pub fn definition() -> Command {
    Command::new("course")
        .bin_name("cargo course")
        .about(tr!("How Games Move: set-up, diffs, exercises and docs"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(run::definition())
        .subcommand(test::definition())
        .subcommand(list::definition())
        .subcommand(diff::definition())
        .subcommand(new::definition())
        .subcommand(check::definition())
        .subcommand(watch::definition())
        .subcommand(race::definition())
        .subcommand(demo::definition())
        .subcommands(staff::definitions())
}

/// Carries out a command. It gives `false` if the command checks something, and that did not pass.
pub fn run(catalog: &Catalog, name: &str, arguments: &ArgMatches) -> Result<bool> {
    match name {
        "run" => run::run(catalog, arguments),
        "test" => test::run(catalog, arguments),
        "list" => list::run(catalog),
        "diff" => diff::run(catalog, arguments),
        "new" => new::run(catalog, arguments),
        "check" => check::run(catalog, arguments),
        "watch" => watch::run(catalog, arguments),
        "race" => race::run(catalog, arguments),
        "demo" => demo::run(catalog, arguments),
        _ => staff::run(catalog, name),
    }
}

/// Reads the command line, has `run` carry it out, and gives the exit status.
pub fn main(run: fn(&Catalog, &str, &ArgMatches) -> Result<bool>) -> ExitCode {
    if let Err(warning) = language::follow_the_system() {
        remark(tr!("warning: {warning}", warning));
    }
    let matches = match definition().try_get_matches() {
        Ok(matches) => matches,
        Err(slip_or_help) => return show(&slip_or_help),
    };
    let (name, arguments) = matches.subcommand().expect("a command is required");
    match Catalog::here().and_then(|catalog| run(&catalog, name, arguments)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(FOUND_A_FAULT),
        Err(error) if error.is::<interrupt::Interrupted>() => {
            remark(interrupt::Interrupted.to_string());
            ExitCode::from(INTERRUPTED)
        }
        Err(error) => {
            let cause = with_causes(&error);
            remark(tr!("error: {cause}", cause).trim_end());
            ExitCode::from(TROUBLE)
        }
    }
}

/// As `clap::Error::exit` does, but in the reader's language.
fn show(slip_or_help: &clap::Error) -> ExitCode {
    let text = language::from_a_library(slip_or_help.to_string().trim_end());
    if slip_or_help.use_stderr() {
        remark(text);
        return ExitCode::from(TROUBLE);
    }
    say(text).map_or(ExitCode::from(TROUBLE), |()| ExitCode::SUCCESS)
}
