//! The course's programs and exercises, read once.

use crate::refusal;
use crate::store::disk;
use anyhow::Result;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::program::{Program, same_name};
use language::{Language, shortened, tr};
use std::collections::BTreeMap;

pub struct Curriculum {
    pub catalog: Catalog,
    /// It changes when an exercise does, and the marks are then out of date.
    pub stamp: u64,
    in_english: Vec<Exercise>,
    in_chinese: Vec<Exercise>,
}

impl Curriculum {
    pub fn read(catalog: Catalog) -> Result<Curriculum> {
        Ok(Curriculum {
            stamp: disk::stamp(&catalog.root.join("crates/tools/course/exercises"))?,
            in_english: Language::English.during(|| Exercise::all(&catalog))?,
            in_chinese: Language::Chinese.during(|| Exercise::all(&catalog))?,
            catalog,
        })
    }

    pub fn exercises(&self) -> &[Exercise] {
        match Language::current() {
            Language::English => &self.in_english,
            Language::Chinese => &self.in_chinese,
        }
    }

    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let found = self.exercises().iter().find(|exercise| same_name(&exercise.name, name));
        let name = shortened(name);
        found.ok_or_else(|| refusal::not_found(tr!("There is no exercise `{name}`.", name)))
    }

    /// Those that a copy of `origin` could answer.
    pub fn exercises_for(&self, origin: &str) -> impl Iterator<Item = &Exercise> {
        let origin = self.catalog.of_course(origin).ok();
        self.exercises().iter().filter(move |exercise| exercise.suits(origin.as_ref()))
    }

    /// A program that can be copied, and can run in a page.
    pub fn program(&self, name: &str) -> Result<Program> {
        let program = self.catalog.of_course(name).map_err(refusal::invalid)?;
        if program.is_plain_sdl() {
            let why = tr!("{name} uses SDL directly, so it cannot run in a page.", name);
            return Err(refusal::invalid(why));
        }
        Ok(program)
    }

    /// The text that a copy of the program starts with, by its path in the crate.
    pub fn starting_files(&self, program: &str) -> Result<BTreeMap<String, String>> {
        let sources = self.program(program)?.sources()?.files.into_iter();
        Ok(sources.map(|(name, text)| (format!("src/{name}"), text)).collect())
    }
}

/// What the course's pages call a student's crate for an exercise.
pub fn crate_for(exercise: &Exercise) -> String {
    format!("my_{}", exercise.name)
}
