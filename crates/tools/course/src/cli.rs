//! What the command lines of `cargo course` and of the other tools have in common.

use crate::catalog::Catalog;
use crate::exercise::migration;
use crate::interrupt;
use crate::on_demand::OnDemand;
use crate::terminal::{remark, say};
use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use language::{tr, with_causes};
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::ExitCode;

const FOUND_A_FAULT: u8 = 1;
const TROUBLE: u8 = 2;
/// As shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

/// A command's flags, and what carries it out. That gives `false` if the command checks something,
/// and that did not pass.
pub type Subcommand = (fn() -> Command, fn(&Catalog, &ArgMatches) -> Result<bool>);

/// The `main` of a tool that is built on demand.
pub fn main(commands: &[Subcommand]) -> ExitCode {
    main_with(commands, |line| line)
}

/// Reads the command line, which `adapt` may add to, carries it out, and gives the exit status.
pub fn main_with(commands: &[Subcommand], adapt: fn(Command) -> Command) -> ExitCode {
    if let Err(warning) = language::follow_the_system() {
        remark(tr!("warning: {warning}", warning));
    }
    let matches = match adapt(command_line(commands)).try_get_matches() {
        Ok(matches) => matches,
        Err(slip_or_help) => return show(&slip_or_help),
    };
    match carry_out(commands, &matches) {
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

fn command_line(commands: &[Subcommand]) -> Command {
    let described = |(definition, _): &Subcommand| {
        let command = definition();
        OnDemand::find(command.get_name())
            .into_iter()
            .fold(command, |it, tool| it.about(tool.about))
    };
    let line = Command::new("course").bin_name("cargo course");
    line.subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands.iter().map(described))
}

fn carry_out(commands: &[Subcommand], matches: &ArgMatches) -> Result<bool> {
    let (catalog, (name, arguments)) =
        (Catalog::here()?, matches.subcommand().expect("it is required"));
    migration::move_teachers_exercises(&catalog)?;
    if let Some((_, run)) = commands.iter().find(|(definition, _)| definition().get_name() == name)
    {
        return run(&catalog, arguments);
    }
    let tool = OnDemand::find(name).expect("no other command is listed");
    let server = std::env::current_exe()?.with_file_name(format!("classroom{EXE_SUFFIX}"));
    if name == "serve" && !server.exists() {
        remark(tr!("Step 1 of 4: building the server. This takes a few minutes, once."));
    }
    Err(crate::process::hand_over(tool.command(&catalog.root).args(std::env::args_os().skip(2))))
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

/// A flag with no value, such as `--check`.
pub fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

pub fn path(name: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf))
}

/// All the words that are left, flags too, for passing on to another program.
pub fn the_rest(name: &'static str) -> Arg {
    Arg::new(name).num_args(1..).allow_hyphen_values(true).trailing_var_arg(true)
}

pub fn word<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a str> {
    arguments.get_one::<String>(name).map(String::as_str)
}

pub fn words<'a>(arguments: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    arguments.get_many::<String>(name).unwrap_or_default().map(String::as_str).collect()
}
