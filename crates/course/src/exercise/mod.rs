//! Exercises: a task, and replays whose traces show whether it has been done.

mod judge;
mod mark;
mod report;
mod solutions;

pub use mark::mark;
pub use report::{check, standing};
pub use solutions::{prove, solution};

use crate::catalog::{LESSONS, same_name};
use crate::files;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::Path;

/// The file `crates/course/exercises/LESSON/NUMBER-NAME.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub lesson: &'static str,
    pub title: String,
    pub minutes: u32,
    pub task: String,
    pub hint: String,
    #[serde(rename = "check")]
    checks: Vec<Check>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Check {
    /// What the replay does, in words.
    plays: String,
    replay: String,
    expect: Vec<Expectation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expectation {
    /// What should happen, in words.
    that: String,
    measure: String,
    is: Option<f64>,
    within: Option<f64>,
    at_least: Option<f64>,
    at_most: Option<f64>,
}

impl Exercise {
    pub fn all(root: &Path) -> Result<Vec<Exercise>> {
        let mut exercises = Vec::new();
        for (lesson, _) in LESSONS {
            let folder = root.join("crates/course/exercises").join(lesson);
            for path in files::children(&folder).unwrap_or_default() {
                let stem = files::name(&path.with_extension(""));
                let name = stem.split_once('-').map_or(&*stem, |(_, name)| name).to_string();
                let is_new =
                    !exercises.iter().any(|other: &Exercise| same_name(&other.name, &name));
                ensure!(is_new, "two exercises are called `{name}`: rename {}", path.display());
                exercises.push(Exercise { name, lesson, ..files::read_toml(&path)? });
            }
        }
        Ok(exercises)
    }

    pub fn find(root: &Path, name: &str) -> Result<Exercise> {
        let all = Exercise::all(root)?;
        let names =
            all.iter().map(|exercise| exercise.name.as_str()).collect::<Vec<_>>().join(", ");
        let found = all.into_iter().find(|exercise| same_name(&exercise.name, name));
        found.with_context(|| format!("there is no exercise `{name}`; the exercises are {names}"))
    }

    /// Whether a crate that came from `lesson` could be an answer. If nobody knows, it could.
    fn suits(&self, lesson: Option<&str>) -> bool {
        lesson.is_none_or(|lesson| lesson == self.lesson)
    }
}
