//! Exercises: a task, and replays whose traces show whether it has been done.

pub mod answer;
pub mod check;
pub mod desktop;
pub mod judge;
pub mod measure;
mod motion;
pub mod play;
pub mod setting;
pub mod unchanged;

use crate::catalog::Catalog;
use crate::files;
use crate::program::{Program, same_name};
use crate::spelling::did_you_mean;
use anyhow::{Context, Result, ensure};
use check::Check;
use language::tr;
use motion::YPoints;
use setting::WantedSetting;
use std::path::Path;
use toml_reader::Value;

/// Teachers' own exercises may be in the second, where the course's were until commit 0b3ea0b.
const FOLDERS: [&str; 2] = ["crates/tools/course/exercises", "crates/course/exercises"];

/// The file `crates/tools/course/exercises/PROGRAM/NUMBER-NAME.toml`.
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
    /// The text of its file.
    pub source: String,
}

impl Exercise {
    /// In the course's order.
    pub fn all(catalog: &Catalog) -> Result<Vec<Exercise>> {
        let mut exercises = Vec::<Exercise>::new();
        for program in &catalog.programs {
            let folders = FOLDERS.map(|folder| catalog.root.join(folder).join(&program.name));
            let paths = folders.map(|folder| files::children(&folder).unwrap_or_default()).concat();
            for path in paths.iter().filter(|path| files::has_extension(path, "toml")) {
                let exercise =
                    files::read_toml(path, |file| Exercise::from_table(file, path, program))?;
                let (name, path) = (&exercise.name, path.display());
                let is_new = !exercises.iter().any(|other| same_name(&other.name, name));
                ensure!(is_new, "two exercises are called `{name}`: rename {path}");
                exercises.push(exercise);
            }
        }
        Ok(exercises)
    }

    pub fn find(catalog: &Catalog, name: &str) -> Result<Exercise> {
        let all = Exercise::all(catalog)?;
        let names: Vec<_> = all.iter().map(|exercise| exercise.name.as_str()).collect();
        let advice = did_you_mean(name, names.iter().copied())
            .unwrap_or_else(|| tr!("The exercises are {names}.", names = names.join(", ")));
        let found = all.into_iter().find(|exercise| same_name(&exercise.name, name));
        found.with_context(|| tr!("there is no exercise `{name}`. {advice}", name, advice))
    }

    fn from_table(table: Value, path: &Path, program: &Program) -> Result<Exercise> {
        table.with_only(&["title", "minutes", "task", "hint", "y_points", "setting", "check"])?;
        let y_points = table.optional("y_points", YPoints::from_value)?.unwrap_or(YPoints::Unknown);
        let stem = files::name(&path.with_extension(""));
        Ok(Exercise {
            name: stem.split_once('-').map_or(&*stem, |(_, name)| name).into(),
            program: program.name.clone(),
            title: table.needed("title")?.text()?.into(),
            minutes: table.needed("minutes")?.count()?,
            task: table.needed("task")?.text()?.into(),
            hint: table.needed("hint")?.text()?.into(),
            settings: table.list("setting", WantedSetting::from_table)?,
            checks: table
                .needed("check")?
                .items()?
                .map(|check| Check::from_table(check, y_points))
                .collect::<Result<_>>()?,
            source: files::read(path)?,
        })
    }

    /// Whether a copy of `origin` could be an answer. A copy of a draft could answer its lesson's
    /// exercises too, and a crate whose origin nobody knows could answer any.
    pub fn suits(&self, origin: Option<&Program>) -> bool {
        origin.is_none_or(|origin| self.program == origin.name || self.program == origin.package())
    }
}
