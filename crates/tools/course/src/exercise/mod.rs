//! Exercises: a task, and replays whose traces show whether it has been done.

pub mod answer;
pub mod attempt;
pub mod cargo_test;
pub mod check;
pub mod desktop;
pub mod judge;
pub mod measure;
pub mod migration;
mod motion;
pub mod places;
pub mod play;
pub mod setting;
pub mod words;

use crate::catalog::Catalog;
use crate::crate_name::check_spelling;
use crate::files;
use crate::program::{Program, is_plain_sdl, same_name};
use crate::spelling::did_you_mean;
use anyhow::{Context, Result, ensure};
use check::Check;
use language::tr;
use motion::YPoints;
use places::{OURS, TEACHERS, files_in, name_of};
use setting::WantedSetting;
use std::path::{Path, PathBuf};
use support::toml::Value;

/// The file `exercises/PROGRAM/NAME.toml`. A number and a `-` before the name give it its place.
pub struct Exercise {
    pub name: String,
    /// The lesson or draft that it starts from.
    pub program: String,
    pub title: String,
    pub minutes: usize,
    pub task: String,
    pub hint: String,
    pub settings: Vec<WantedSetting>,
    pub checks: Vec<Check>,
    /// An exercise in plain SDL has these, in place of checks.
    pub tests: Vec<Test>,
    /// The text of its file.
    pub source: String,
    home: &'static str,
}

/// A `[[test]]` table.
pub struct Test {
    /// What should be so, in words.
    pub that: String,
    /// The body of a Rust test.
    pub code: String,
}

impl Exercise {
    /// In the order of their programs, with a teacher's after the course's.
    pub fn all(catalog: &Catalog) -> Result<Vec<Exercise>> {
        let mut exercises = Vec::<Exercise>::new();
        for home in [OURS, TEACHERS] {
            for path in files_in(&catalog.root.join(home).join("exercises")) {
                let exercise = Exercise::read(catalog, &path, home)?;
                let (name, path) = (&exercise.name, path.display());
                let is_new = !exercises.iter().any(|other| same_name(&other.name, name));
                ensure!(
                    is_new,
                    tr!("two exercises are called `{name}`: rename {path}", name, path)
                );
                exercises.push(exercise);
            }
        }
        exercises.sort_by_key(|one| catalog.programs.iter().position(|it| it.name == one.program));
        Ok(exercises)
    }

    fn read(catalog: &Catalog, path: &Path, home: &'static str) -> Result<Exercise> {
        let (name, folder) = (name_of(path), files::name(path.parent().unwrap_or(path)));
        let misplaced = || {
            let path = path.display();
            tr!(
                "{path} must be in a folder that has the name of the program that it starts from",
                path
            )
        };
        let program = catalog.of_course(&folder).with_context(misplaced)?;
        // Its pages tell a student to make this crate.
        let named = check_spelling(&format!("my_{name}"));
        named.with_context(|| tr!("rename {path}", path = path.display()))?;
        files::read_toml(path, |file| Exercise::from_table(file, path, &program, home))
    }

    pub fn is_plain_sdl(&self) -> bool {
        is_plain_sdl(&self.program)
    }

    pub fn is_teachers(&self) -> bool {
        self.home == TEACHERS
    }

    /// Where the solution that is shown is, if it has one.
    pub fn solution_path(&self, root: &Path) -> PathBuf {
        root.join(self.home).join(format!("solutions/{}.diff", self.name))
    }

    pub fn find(catalog: &Catalog, name: &str) -> Result<Exercise> {
        let all = Exercise::all(catalog)?;
        let names: Vec<_> = all.iter().map(|exercise| exercise.name.as_str()).collect();
        let advice = did_you_mean(name, names.iter().copied())
            .unwrap_or_else(|| tr!("The exercises are {names}.", names = names.join(", ")));
        let found = all.into_iter().find(|exercise| same_name(&exercise.name, name));
        found.with_context(|| tr!("there is no exercise `{name}`. {advice}", name, advice))
    }

    fn from_table(
        table: Value,
        path: &Path,
        program: &Program,
        home: &'static str,
    ) -> Result<Exercise> {
        let how: &[_] =
            if program.is_plain_sdl() { &["test"] } else { &["check", "setting", "y_points"] };
        table.with_only(&[&["title", "minutes", "task", "hint"], how].concat())?.needed(how[0])?;
        let test = |test: Value| {
            let text =
                |name| anyhow::Ok(test.with_only(&["that", "code"])?.needed(name)?.text()?.into());
            Ok(Test { that: text("that")?, code: text("code")? })
        };
        let y_points = table.optional("y_points", YPoints::from_value)?.unwrap_or(YPoints::Unknown);
        Ok(Exercise {
            name: name_of(path),
            program: program.name.clone(),
            title: table.needed("title")?.text()?.into(),
            minutes: table.needed("minutes")?.count()?,
            task: table.needed("task")?.text()?.into(),
            hint: table.needed("hint")?.text()?.into(),
            settings: table.list("setting", WantedSetting::from_table)?,
            checks: table.list("check", |check| Check::from_table(check, y_points))?,
            tests: table.list("test", test)?,
            source: files::read(path)?,
            home,
        })
    }

    /// Whether a copy of `origin` could be an answer. A copy of a draft could answer its lesson's
    /// exercises too, and a crate whose origin nobody knows could answer any. A test
    /// calls the functions of just one program.
    pub fn suits(&self, origin: Option<&Program>) -> bool {
        if self.is_plain_sdl() || origin.is_some_and(Program::is_plain_sdl) {
            return origin.is_some_and(|origin| origin.name == self.program);
        }
        origin.is_none_or(|origin| self.program == origin.name || self.program == origin.package())
    }
}
