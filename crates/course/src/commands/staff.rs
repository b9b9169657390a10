//! The commands for teachers and authors. They are defined here, so that `--help` and a slip in the
//! command line need no build, and are carried out by `course-staff`, which is built on demand.

use super::arguments::switch;
use crate::catalog::Catalog;
use crate::{cargo, process};
use anyhow::Result;
use clap::{Arg, Command, value_parser};
use language::tr;
use std::path::PathBuf;

pub fn definitions() -> Vec<Command> {
    vec![mark(), solutions(), docs(), dist()]
}

fn mark() -> Command {
    Command::new("mark")
        .about(tr!("Check a folder with one folder in it for each student. This runs their code"))
        .arg(path("FOLDER").required(true))
        .arg(path("out").long("out").value_name("FILE").help(tr!(
            "Where to write the marks [default: marks.csv in the folder, under a new name if taken]"
        )))
}

fn solutions() -> Command {
    Command::new("solutions")
        .about(tr!(
            "Show that each check passes its right answers, and fails the lesson and its wrong ones"
        ))
        .arg(Arg::new("EXERCISES").num_args(1..).help(tr!("[default: all]")))
}

fn docs() -> Command {
    Command::new("docs")
        .about(tr!("Refresh the code, diffs, pictures and numbers in the docs"))
        .arg(switch("check").help(tr!(
            "Change nothing. Fail on anything stale, a broken link or a command that does not run"
        )))
        .arg(path("PAGES").num_args(1..).help(tr!("[default: all]")))
}

fn dist() -> Command {
    Command::new("dist").about(tr!("Build one archive of the lessons for computers without Rust"))
}

fn path(name: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf))
}

/// Hands the whole command line over to `course-staff`.
pub fn run(catalog: &Catalog, _name: &str) -> Result<bool> {
    let mut staff = cargo::command("run", &catalog.root);
    staff.args(["--package", "course-staff"]);
    Err(process::hand_over(staff.arg("--").args(std::env::args_os().skip(1))))
}
