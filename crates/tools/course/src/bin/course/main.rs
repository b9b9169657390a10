//! `cargo course`. Each command's module has a `definition` of its flags, and a `run`.

mod check;
mod demo;
mod diff;
mod editor;
mod list;
mod new;
mod race;
mod run;
mod saves;
mod test;
mod watch;

use clap::{Command, value_parser};
use course::cli::{self, Subcommand, the_rest};
use course::on_demand::{OnDemand, User};
use language::tr;
use std::ffi::OsString;
use std::process::ExitCode;

const COMMANDS: [Subcommand; 9] = [
    (run::definition, run::run),
    (list::definition, list::run),
    (diff::definition, diff::run),
    (new::definition, new::run),
    (check::definition, check::run),
    (watch::definition, watch::run),
    (race::definition, race::run),
    (demo::definition, demo::run),
    (test::definition, test::run),
];

fn main() -> ExitCode {
    cli::main_with(&COMMANDS, |line| {
        with_help(line.subcommands(OnDemand::all().iter().map(stand_in)))
    })
}

/// It takes any flags, `--help` too, for the tool to read.
fn stand_in(tool: &OnDemand) -> Command {
    let name = tool.name;
    let flags = the_rest("FLAGS").help(tr!("`cargo course {name} --help` lists them", name));
    let flags = flags.value_parser(value_parser!(OsString));
    Command::new(name).about(&tool.about).disable_help_flag(true).arg(flags)
}

/// `clap` would put all the commands in one list.
fn with_help(line: Command) -> Command {
    let mut help =
        tr!("How Games Move: set-up, diffs, exercises and docs") + "\n\n{usage-heading} {usage}\n";
    for (user, heading) in [
        (User::Student, tr!("For students:")),
        (User::Teacher, tr!("For teachers:")),
        (User::Author, tr!("For authors:")),
    ] {
        help += &format!("\n{heading}\n");
        for command in line.get_subcommands().filter(|it| user_of(it.get_name()) == user) {
            let about = command.get_about().unwrap_or_default();
            help += &format!("  {:<10} {about}\n", command.get_name());
        }
    }
    line.help_template(help + "\n" + &tr!("`cargo course COMMAND --help` says more."))
}

fn user_of(command: &str) -> User {
    match command {
        "demo" => User::Teacher,
        "test" => User::Author,
        _ => OnDemand::find(command).map_or(User::Student, |tool| tool.user),
    }
}
