//! Finds the course's programs, and the student's own.
//!
//! A crate says what it is under `[package.metadata.course]` in its `Cargo.toml`. With `lesson = 7`
//! it is that lesson, and its examples are the drafts, in the order of the numbers in their names.
//! With `after = "jumpy_part4"` as well, it is an optional chapter that starts from that program.
//! With `starters = true` its examples are starters.

use crate::files;
use crate::program::{Kind, Program, same_name};
use crate::spelling::did_you_mean;
use anyhow::{Context, Result, bail};
use language::tr;
use std::path::{Path, PathBuf};
use support::toml::Value;

/// The lesson that is meant when none is named.
pub const USUAL: &str = "jumpy_part4";
/// The number of the warm-up, which comes before the course.
pub const WARM_UP: usize = 0;

pub struct Catalog {
    /// The top of the course's folder.
    pub root: PathBuf,
    /// Each lesson after its drafts, and then the starters.
    pub programs: Vec<Program>,
}

impl Catalog {
    /// The course that the current folder is in.
    pub fn here() -> Result<Catalog> {
        let here = std::env::current_dir()?;
        let root = here.ancestors().find(|path| path.join("crates/common/Cargo.toml").is_file());
        Catalog::open(root.with_context(|| tr!("run this in the course's folder"))?)
    }

    pub fn open(root: &Path) -> Result<Catalog> {
        let mut programs = Vec::new();
        for folder in files::children(&root.join("crates"))? {
            let manifest = folder.join("Cargo.toml");
            if manifest.is_file() {
                programs.extend(files::read_toml(&manifest, |file| programs_in(&folder, file))?);
            }
        }
        programs.sort_by_key(|program| program.lesson_number().unwrap_or(usize::MAX));
        Ok(Catalog { root: root.into(), programs })
    }

    /// The lessons, without the warm-up.
    pub fn lessons(&self) -> impl Iterator<Item = &Program> {
        let is_lesson = |kind| matches!(kind, Kind::Lesson(number) if number != WARM_UP);
        self.programs.iter().filter(move |program| is_lesson(program.kind))
    }

    /// A lesson, a draft or a starter.
    pub fn of_course(&self, name: &str) -> Result<Program> {
        let found = self.programs.iter().find(|program| same_name(&program.name, name));
        found.cloned().with_context(|| no_such_program(name, &self.programs))
    }

    /// The crates under `my/`.
    pub fn mine(&self) -> Vec<Program> {
        let folders = files::children(&self.root.join("my")).unwrap_or_default().into_iter();
        let folders = folders.filter(|path| path.is_dir());
        folders.map(|folder| Program::student(&files::name(&folder), &folder)).collect()
    }

    /// The crate under `my/` that the current folder is in.
    pub fn current(&self) -> Option<Program> {
        let here = std::env::current_dir().ok()?;
        self.mine().into_iter().find(|program| here.starts_with(&program.folder))
    }

    /// Any program by its name, or a student's crate by its folder.
    pub fn find(&self, name: &str) -> Result<Program> {
        let mine = self.mine();
        let exact = mine.iter().find(|program| program.name == name);
        let own = exact.or_else(|| mine.iter().find(|program| same_name(&program.name, name)));
        match (own, self.of_course(name)) {
            // What `new` made keeps its name, even if the course has that name too.
            (Some(own), ours) if ours.is_err() || own.origin().is_some() => Ok(own.clone()),
            (_, Ok(ours)) => Ok(ours),
            _ if Path::new(name).join("src").is_dir() => {
                let folder = std::path::absolute(name)?;
                Ok(Program::student(name.trim_end_matches(std::path::is_separator), &folder))
            }
            _ => bail!(no_such_program(name, &[&mine[..], &self.programs].concat())),
        }
    }

    /// The program that `NAME FLAGS` means, and its flags. The name may be left out.
    pub fn program_and_flags<'a>(&self, words: &[&'a str]) -> Result<(Program, Vec<&'a str>)> {
        let (program, flags) = match words {
            [name, flags @ ..] if !name.starts_with('-') => (self.find(name)?, flags),
            flags => (self.current().map_or_else(|| self.of_course(USUAL), Ok)?, flags),
        };
        Ok((program, flags.strip_prefix(&["--"]).unwrap_or(flags).to_vec()))
    }

    /// The program of the course that it is, or was copied from.
    pub fn origin_of(&self, program: &Program) -> Option<Program> {
        self.of_course(&program.origin()?).ok()
    }

    /// What a program is compared with when nothing else is named: for a student's crate its
    /// origin, for a lesson the lesson before, and for a draft the program before.
    pub fn before(&self, program: &Program) -> Result<Option<Program>> {
        let name = &program.name;
        if program.kind == Kind::Student {
            let unknown = || {
                tr!("{name}'s Cargo.toml does not say where it came from: name two programs", name)
            };
            return self.of_course(&program.origin().with_context(unknown)?).map(Some);
        }
        let Some(number) = program.lesson_number() else { return Ok(None) };
        let earlier = self.programs.iter().take_while(|other| other.name != *name);
        let start = start_of_chapter(program);
        let leads_to_it = |other: &&Program| match &start {
            Some(start) => other.name == *start || other.folder == program.folder,
            // Lesson 1 does not grow out of the warm-up.
            None if other.lesson_number() == Some(WARM_UP) => number == WARM_UP,
            None => start_of_chapter(other).is_none(),
        };
        let earlier: Vec<_> = earlier.filter(leads_to_it).collect();
        let is_lesson = |program: &Program| matches!(program.kind, Kind::Lesson(_));
        let lesson = earlier.iter().rfind(|other| is_lesson(other) && is_lesson(program));
        Ok(lesson.or(earlier.last()).map(|&program| program.clone()))
    }
}

/// If it is in an optional chapter, the name of the program that the chapter starts from.
pub fn start_of_chapter(program: &Program) -> Option<String> {
    program.manifest_text("package.metadata.course.after")
}

fn no_such_program(name: &str, programs: &[Program]) -> String {
    let advice = did_you_mean(name, programs.iter().map(|program| program.name.as_str()));
    let advice = advice.unwrap_or_else(|| {
        tr!("`cargo course list` shows the course's, and `cargo course new NAME` makes one of your own under my/.")
    });
    tr!("there is no program `{name}`. {advice}", name, advice)
}

fn programs_in(folder: &Path, manifest: Value) -> Result<Vec<Program>> {
    if manifest.optional("package.metadata.course.starters", Value::switch)? == Some(true) {
        return Ok(examples(folder, Kind::Starter));
    }
    let Some(number) = manifest.optional("package.metadata.course.lesson", Value::count)? else {
        return Ok(Vec::new());
    };
    let mut programs = examples(folder, Kind::Draft(number));
    programs.push(Program {
        name: files::name(folder),
        kind: Kind::Lesson(number),
        folder: folder.into(),
        source: folder.join("src"),
    });
    Ok(programs)
}

fn examples(folder: &Path, kind: Kind) -> Vec<Program> {
    let paths = files::children(&folder.join("examples")).unwrap_or_default().into_iter();
    let mut programs: Vec<_> = paths
        .filter(|path| files::has_extension(path, "rs") || path.join("main.rs").is_file())
        .map(|source| {
            let name = files::name(&source.with_extension(""));
            Program { name, kind, folder: folder.into(), source }
        })
        .collect();
    programs.sort_by_key(|program| program.name.split('_').find_map(|n| n.parse::<u32>().ok()));
    programs
}
