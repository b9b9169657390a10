//! The programs of the course, in order, and how to find one by its name.

use crate::stdout::say;
use crate::{cargo, files, student};
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each lesson, with the drafts that lead up to it.
pub const LESSONS: [(&str, &[&str]); 8] = [
    (
        "bouncing_ball",
        &[PLAIN_SDL, "ball_1_stuck", "ball_2_no_clock", "ball_3_clock", "ball_4_one_speed"],
    ),
    ("diagonal_movement", &["diagonal_1_too_fast", "diagonal_2_whole_pixels"]),
    ("turtle_jump", &["turtle_1_per_frame", "turtle_2_half_delta"]),
    ("jumpy_part1", &[]),
    ("jumpy_part2", &[]),
    ("jumpy_part3", &[]),
    ("jumpy_part4", &["jumpy_first_jump"]),
    ("doodle_jump", &["doodle_1_counter_jump", "doodle_2_random_platforms", "doodle_3_climb"]),
];

/// The lesson that is meant when none is named.
pub const USUAL: &str = "jumpy_part4";
/// The one program that does not use `common`, and so has none of its flags.
pub const PLAIN_SDL: &str = "ball_0_window";

/// The top of the repository that the current folder is in.
pub fn root() -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("crates/common/Cargo.toml").is_file());
    Ok(root.context("run this in the course's folder")?.into())
}

/// Splits what follows `cargo course run`.
pub fn name_and_flags(words: &[String]) -> (&str, &[String]) {
    let (name, flags) = match words {
        [name, flags @ ..] if !name.starts_with('-') => (name.as_str(), flags),
        flags => (USUAL, flags),
    };
    (name, flags.strip_prefix(&["--".to_string()]).unwrap_or(flags))
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Lesson,
    /// Of this lesson.
    Draft(&'static str),
    /// In this folder.
    Student(PathBuf),
}

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub kind: Kind,
    /// The folder of its source, or its one file.
    pub source: PathBuf,
}

/// A program's source.
#[derive(Clone, Default)]
pub struct Sources {
    /// The name of the program that it came from.
    pub origin: String,
    /// By their paths within `src`. A draft of one file has `main.rs`.
    pub files: BTreeMap<String, String>,
}

impl Program {
    pub fn all(root: &Path) -> Vec<Program> {
        let mut programs = Vec::new();
        for (lesson, drafts) in LESSONS {
            let folder = root.join("crates").join(lesson);
            for draft in drafts {
                let path = folder.join("examples").join(draft);
                let source = if path.is_dir() { path } else { path.with_extension("rs") };
                programs.push(Program {
                    name: draft.to_string(),
                    kind: Kind::Draft(lesson),
                    source,
                });
            }
            programs.push(Program {
                name: lesson.into(),
                kind: Kind::Lesson,
                source: folder.join("src"),
            });
        }
        programs
    }

    /// A lesson or a draft.
    pub fn of_course(root: &Path, name: &str) -> Result<Program> {
        let all = Program::all(root);
        let names = all.iter().map(|program| program.name.as_str()).collect::<Vec<_>>().join(", ");
        let found = all.into_iter().find(|program| same_name(&program.name, name));
        found.with_context(|| format!("there is no program `{name}`; the course has {names}"))
    }

    /// A lesson, a draft, or a student's crate by its name or its folder.
    pub fn find(root: &Path, name: &str) -> Result<Program> {
        let error = match Program::of_course(root, name) {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        let mine = student::all(root);
        if let Some(program) = mine.iter().find(|program| same_name(&program.name, name)) {
            return Ok(program.clone());
        }
        if Path::new(name).join("src").is_dir() {
            return Ok(Program::in_folder(
                name.trim_end_matches(std::path::is_separator),
                name.as_ref(),
            ));
        }
        let mine: Vec<_> = mine.into_iter().map(|program| program.name).collect();
        match mine.is_empty() {
            true => bail!("{error}. `cargo course new NAME` makes a crate of your own"),
            false => bail!("{error}, and my/ has {}", mine.join(", ")),
        }
    }

    pub fn in_folder(name: &str, folder: &Path) -> Program {
        Program {
            name: name.into(),
            kind: Kind::Student(folder.into()),
            source: folder.join("src"),
        }
    }

    /// The lesson that it is, or leads up to, or was copied from.
    pub fn lesson(&self) -> Option<&'static str> {
        let name = self.origin()?;
        let has_it =
            |(lesson, drafts): &(&str, &[&str])| *lesson == name || drafts.contains(&&*name);
        LESSONS.into_iter().find(has_it).map(|(lesson, _)| lesson)
    }

    /// Whether it is plain SDL, which cannot play a replay, and so cannot be checked.
    pub fn is_plain_sdl(&self) -> bool {
        self.origin().is_some_and(|name| name == PLAIN_SDL)
    }

    fn origin(&self) -> Option<String> {
        match &self.kind {
            Kind::Student(folder) => student::origin(folder),
            _ => Some(self.name.clone()),
        }
    }

    /// `cargo VERB`, aimed at this program.
    pub fn cargo(&self, verb: &str) -> Command {
        let mut command = cargo::command();
        match &self.kind {
            Kind::Lesson => command.args([verb, "-p", &self.name]),
            Kind::Draft(lesson) => command.args([verb, "-p", lesson, "--example", &self.name]),
            Kind::Student(folder) => {
                command.args([verb, "--manifest-path"]).arg(folder.join("Cargo.toml"))
            }
        };
        command
    }

    /// What a student types to run it. Flags go after a further `--`.
    pub fn run_command(&self) -> String {
        match &self.kind {
            Kind::Lesson => format!("cargo run -p {}", self.name),
            Kind::Draft(lesson) => format!("cargo run -p {lesson} --example {}", self.name),
            Kind::Student(_) if self.name.contains(' ') => {
                format!("cargo course run \"{}\"", self.name)
            }
            Kind::Student(_) => format!("cargo course run {}", self.name),
        }
    }

    /// Where one of its `sources` is.
    pub fn path_of(&self, file: &str) -> PathBuf {
        if self.source.is_dir() { self.source.join(file) } else { self.source.clone() }
    }

    pub fn sources(&self) -> Result<Sources> {
        let mut names = vec!["main.rs".to_string()];
        if self.source.is_dir() {
            let paths = files::walk(&self.source)?.into_iter();
            let code =
                paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
            names = code.map(|path| files::relative(&path, &self.source)).collect();
        }
        let read = |name: String| Ok((name.clone(), files::read(&self.path_of(&name))?));
        Ok(Sources {
            origin: self.name.clone(),
            files: names.into_iter().map(read).collect::<Result<_>>()?,
        })
    }
}

/// Whether two names differ only in letter case, or in `-` for `_`.
pub fn same_name(one: &str, other: &str) -> bool {
    one.replace('-', "_").eq_ignore_ascii_case(&other.replace('-', "_"))
}

/// Each program's idea is the first line of its source.
pub fn list(root: &Path) -> Result<()> {
    let mut lesson = None;
    for program in Program::all(root) {
        if lesson != program.lesson() {
            let number =
                LESSONS.iter().take_while(|(name, _)| Some(*name) != program.lesson()).count();
            let gap = if number > 0 { "\n" } else { "" };
            say(format!("{gap}\x1b[1mLesson {}\x1b[0m", number + 1))?;
            lesson = program.lesson();
        }
        let main = files::read(&program.path_of("main.rs"))?;
        let idea = main.lines().next().unwrap_or_default().trim_start_matches("//! ");
        let draft = if program.kind == Kind::Lesson { "" } else { " (draft)" };
        say(format!("  \x1b[1m{}\x1b[0m{draft}: {idea}", program.name))?;
        say(format!("      \x1b[36m{}\x1b[0m", program.run_command()))?;
    }
    Ok(())
}
