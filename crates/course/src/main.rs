//! `cargo course`: everything round the lessons.

mod cargo;
mod catalog;
mod diff;
mod dist;
mod docs;
mod exercise;
mod files;
mod measure;
mod setup;
mod stdout;
mod student;

use anstream::eprintln;
use anyhow::Result;
use catalog::Program;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;
use stdout::say;

/// How Games Move: set-up, diffs, exercises and docs
#[derive(Parser)]
#[command(bin_name = "cargo course")]
enum Command {
    /// Run a lesson, a draft or a crate of your own, installing SDL2 first if need be
    Run {
        /// Its name [default: jumpy_part4], and then any flags for it
        #[arg(value_name = "NAME AND FLAGS", allow_hyphen_values = true, trailing_var_arg = true)]
        words: Vec<String>,
    },
    /// Run the course's tests, installing SDL2 first if need be
    Test {
        /// Passed on to `cargo test`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<String>,
    },
    /// Show the programs in order
    List,
    /// Show what a program adds to the one before it, or compare any two
    Diff { first: String, second: Option<String> },
    /// Make a crate of your own under my/
    New {
        name: String,
        /// The lesson or draft to copy
        #[arg(long, value_name = "PROGRAM", default_value = catalog::USUAL)]
        from: String,
        /// Make the solution of this exercise instead
        #[arg(long, value_name = "EXERCISE", conflicts_with = "from")]
        solution: Option<String>,
    },
    /// Check an exercise, or with none named, show where you stand
    Check {
        /// Your crate [default: all under my/]
        name: Option<String>,
        exercise: Option<String>,
    },
    /// Check a folder with one folder in it for each student. This runs their code
    Mark {
        folder: PathBuf,
        /// Where to write the marks [default: marks.csv in the folder, under a new name if taken]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Show that checks fail on the lesson, pass on the solution and fail on a wrong answer
    Solutions {
        /// [default: all]
        exercises: Vec<String>,
    },
    /// Refresh the code, diffs, pictures and numbers in the docs
    Docs {
        /// Change nothing. Fail on anything stale, a broken link or a command that does not run
        #[arg(long)]
        check: bool,
        /// [default: all]
        pages: Vec<PathBuf>,
    },
    /// Build one archive of the lessons for computers without Rust
    Dist,
}

/// The status is 0 for success, 1 for a check that did not pass, and 2 for any other trouble.
fn main() -> ExitCode {
    match obey(Command::parse()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {}", format!("{error:#}").trim_end());
            ExitCode::from(2)
        }
    }
}

fn obey(command: Command) -> Result<bool> {
    let root = &catalog::root()?;
    match command {
        Command::Run { words } => {
            let (name, flags) = catalog::name_and_flags(&words);
            let program = Program::find(root, name)?;
            setup::ensure_sdl()?;
            cargo::hand_over(program.cargo("run").arg("--").args(flags))?;
        }
        Command::Test { flags } => {
            setup::ensure_sdl()?;
            cargo::hand_over(cargo::command().args(["test", "--workspace"]).args(flags))?;
        }
        Command::List => catalog::list(root)?,
        Command::Diff { first, second } => diff::show(root, &first, second.as_deref())?,
        Command::New { name, from, solution } => {
            let sources = match solution {
                Some(exercise) => exercise::solution(root, &exercise)?,
                None => Program::of_course(root, &from)?.sources()?,
            };
            student::create(root, &name, &sources)?;
            say(format!(
                "Made my/{name} from {}. Edit my/{name}/src, and run it with",
                sources.origin
            ))?;
            say(format!("  cargo course run {name}"))?;
        }
        Command::Check { name: Some(name), exercise: Some(exercise) } => {
            return exercise::check(root, &name, &exercise);
        }
        Command::Check { name, .. } => exercise::standing(root, name.as_deref())?,
        Command::Mark { folder, out } => exercise::mark(root, &folder, out)?,
        Command::Solutions { exercises } => return exercise::prove(root, &exercises),
        Command::Docs { check, pages } => return docs::refresh(root, &pages, check),
        Command::Dist => dist::build(root)?,
    }
    Ok(true)
}
