//! `share`, `add`, and the commands for teachers and authors. They are defined here, so that `--help`
//! and a mistake in the command line need no build. Tools that are built on demand carry them out.

use super::arguments::switch;
use crate::catalog::Catalog;
use crate::{cargo, process};
use anyhow::Result;
use clap::{Arg, ArgAction, Command, value_parser};
use language::tr;
use std::path::PathBuf;

pub fn definitions() -> Vec<Command> {
    vec![share(), add(), serve(), mark(), handout(), solutions(), carry(), docs(), site(), dist()]
}

fn share() -> Command {
    let names = Arg::new("NAME").num_args(1..);
    Command::new("share")
        .about(tr!("Make one HTML file that plays a game in a browser, with no internet"))
        .arg(names.help(tr!("A program, or several [default: the crate that you are in]")))
}

fn add() -> Command {
    Command::new("add")
        .about(tr!(
            "Convert pictures and sounds into your crate, and print the lines that use them"
        ))
        .arg(Arg::new("NAME").required(true).help(tr!("Your crate")))
        .arg(
            path("FILE").required(true).num_args(1..).help(tr!(
                "PNG, JPEG, WebP, GIF, BMP, WAV, AIFF, MP3, Ogg Vorbis, M4A or FLAC files"
            )),
        )
}

fn serve() -> Command {
    let port = Arg::new("port").long("port").value_name("N").value_parser(value_parser!(u16));
    Command::new("serve")
        .about(tr!("Let a class do the exercises in their browsers, and show the teacher the room"))
        .arg(path("FOLDER").help(tr!("Where the class's work is kept [default: class]")))
        .arg(switch("lan").help(tr!("Let other devices on this network connect")))
        .arg(port.default_value("8000").help(tr!("With 0, a free port is chosen")))
        .arg(
            Arg::new("url")
                .long("url")
                .value_name("ADDRESS")
                .help(tr!("The address that students use, if a proxy is in front of the server")),
        )
}

fn mark() -> Command {
    let only = Arg::new("only").long("only").value_name("NAMES").value_delimiter(',');
    let depth = Arg::new("depth").long("depth").value_name("N").value_parser(value_parser!(usize));
    Command::new("mark")
        .about(tr!("Mark a class's hand-ins in a sandbox, and write feedback"))
        .arg(path("FOLDER").required(true).help(tr!(
            "It has a folder or a zip for each student. It may be one zip of the whole class"
        )))
        .arg(path("out").long("out").value_name("FILE").help(tr!(
            "Where to write the marks, as .csv or .xlsx [default: marks.csv in the folder, under a \
             new name if taken]"
        )))
        .arg(only.action(ArgAction::Append).help(tr!(
            "Mark only these exercises, or lessons by name or number, as in `--only 7,ice_rink`"
        )))
        .arg(depth.help(tr!(
            "How many folders or zips down the students are: 1 is what FOLDER holds [default: guess]"
        )))
        .arg(switch("sandbox").help(tr!("Do not offer to run a crate that needs more than the sandbox allows")))
        .arg(switch("trust").conflicts_with("sandbox").help(tr!(
            "Run such crates outside the sandbox, with your permissions, without asking"
        )))
}

fn handout() -> Command {
    Command::new("handout")
        .about(tr!("Make a zip of the course for students, with no solutions and nobody's work"))
        .arg(path("FILE").help(tr!("Where to write it [default: target/how-games-move.zip]")))
        .arg(
            switch("offline").help(tr!("Put the libraries in it too, for a room with no internet")),
        )
}

fn solutions() -> Command {
    Command::new("solutions")
        .about(tr!(
            "Show that each check passes its right answers, and fails the lesson and its wrong ones"
        ))
        .arg(Arg::new("EXERCISES").num_args(1..).help(tr!("[default: all]")))
}

fn carry() -> Command {
    let since = Arg::new("since").long("since").value_name("COMMIT").default_value("HEAD");
    Command::new("carry")
        .about(tr!(
            "Make your edit of one program in its later drafts too, and in the exercises' answers"
        ))
        .arg(Arg::new("PROGRAM").required(true).help(tr!("The lesson or draft that you edited")))
        .arg(
            since
                .hide_default_value(true)
                .help(tr!("The commit from before the edit [default: HEAD]")),
        )
}

fn docs() -> Command {
    Command::new("docs")
        .about(tr!("Refresh the code, diffs, pictures and numbers in the docs"))
        .arg(switch("check").help(tr!(
            "Change nothing. Fail on anything stale, a broken link or a command that does not run"
        )))
        .arg(
            switch("translated")
                .requires("PAGES")
                .conflicts_with("check")
                .help(tr!("Record that these Chinese pages say what their English pages now say")),
        )
        .arg(
            Arg::new("section")
                .long("section")
                .value_name("HEADING")
                .requires("translated")
                .help(tr!("Record only the section with this heading")),
        )
        .arg(path("PAGES").num_args(1..).help(tr!("[default: all]")))
}

fn site() -> Command {
    Command::new("site")
        .about(tr!("Make the whole course a book in target/site, in which the programs play"))
        .arg(
            switch("solutions")
                .help(tr!("Make your own edition, with the solutions, in target/solutions-site")),
        )
        .arg(switch("for-server").hide(true).conflicts_with("solutions"))
}

fn dist() -> Command {
    Command::new("dist")
        .about(tr!("Build one archive of the lessons, or of one game, for computers without Rust"))
        .arg(Arg::new("NAME").help(tr!("The game [default: all the lessons]")))
}

fn path(name: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf))
}

/// Hands the whole command line over to the tool that carries it out.
pub fn run(catalog: &Catalog, name: &str) -> Result<bool> {
    let mut staff = cargo::command("run", &catalog.root);
    match name {
        "share" => staff.args(["--package=course", "--bin=course-share", "--features=loop-guard"]),
        "add" => staff.args(["--package", "course-media"]),
        "serve" => staff.args(["--package", "classroom"]),
        "mark" => staff.args(["--package", "course-mark"]),
        "site" => staff.args(["--package", "course-staff", "--features", "site"]),
        _ => staff.args(["--package", "course-staff"]),
    };
    Err(process::hand_over(staff.arg("--").args(std::env::args_os().skip(1))))
}
