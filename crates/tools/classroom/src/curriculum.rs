//! The course's programs and exercises, read once.

use crate::plan::Plan;
use crate::refusal;
use anyhow::Result;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::program::{Program, same_name};
use language::{Language, shortened, tr};
use sandbox::Files;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Curriculum {
    pub catalog: Catalog,
    /// The sandbox's.
    fingerprint: u64,
    /// For each program, and last for any other origin, the places of its exercises in the list. The
    /// board needs these for every crate, all the time.
    suited: Vec<(String, Vec<usize>)>,
    in_english: (Vec<Exercise>, Plan),
    in_chinese: (Vec<Exercise>, Plan),
}

impl Curriculum {
    pub fn read(catalog: Catalog, fingerprint: u64) -> Result<Curriculum> {
        let read = || {
            let exercises = Exercise::all(&catalog)?;
            Plan::read(&catalog.root, &exercises).map(|plan| (exercises, plan))
        };
        let in_english = Language::English.during(read)?;
        let suited = |origin: Option<&Program>| {
            let all = &in_english.0;
            let indexes = (0..all.len()).filter(|&index| all[index].suits(origin));
            (origin.map(|it| it.name.clone()).unwrap_or_default(), indexes.collect())
        };
        Ok(Curriculum {
            fingerprint,
            suited: catalog.programs.iter().map(Some).chain([None]).map(suited).collect(),
            in_english,
            in_chinese: Language::Chinese.during(read)?,
            catalog,
        })
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.edition().0
    }

    pub fn plan(&self) -> &Plan {
        &self.edition().1
    }

    fn edition(&self) -> &(Vec<Exercise>, Plan) {
        match Language::current() {
            Language::English => &self.in_english,
            Language::Chinese => &self.in_chinese,
        }
    }

    /// One that can be done in a page.
    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let found = self.exercises().iter().find(|exercise| same_name(&exercise.name, name));
        let name = shortened(name);
        let found =
            found.ok_or_else(|| refusal::not_found(tr!("There is no exercise `{name}`.", name)))?;
        self.program(&found.program).map(|_| found)
    }

    /// Those that a copy of `origin` could answer.
    pub fn exercises_for(&self, origin: &str) -> impl Iterator<Item = &Exercise> {
        let mut known = self.suited.iter();
        let (_, indexes) = known
            .find(|(name, _)| name.is_empty() || same_name(name, origin))
            .expect("the last has no name");
        indexes.iter().map(|&index| &self.exercises()[index])
    }

    /// A number for all that decides a crate's verdicts. While it is the same, so are they.
    pub fn stamp(&self, origin: &str, contents: &Files) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.fingerprint, contents).hash(&mut hasher);
        self.exercises_for(origin).for_each(|it| (&it.name, &it.source).hash(&mut hasher));
        hasher.finish()
    }

    /// A program that can be copied, and can run in a page.
    pub fn program(&self, name: &str) -> Result<Program> {
        let program = self.catalog.of_course(name).map_err(refusal::invalid)?;
        if program.is_plain_sdl() {
            let why = tr!(
                "{name} is plain SDL, which cannot run in a page. It and its exercises need the desktop.",
                name
            );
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_follows_the_sandbox_and_the_text_of_the_crates_own_exercises() {
        let course = testkit::CourseCopy::new();
        let stamp = |fingerprint| {
            let curriculum = Curriculum::read(Catalog::open(&course.0.path).unwrap(), fingerprint);
            curriculum.unwrap().stamp("jumpy_part2", &Files::new())
        };
        let file = |name: &str| format!("docs/exercises/{name}.toml");
        let (first, own) = (stamp(1), file("jumpy_part2/1-ice_rink"));
        assert_ne!(stamp(2), first);
        course.edit(&own, "title", "title");
        course.edit(&file("warm_up/1-faster_square"), "title", " title");
        assert_eq!(stamp(1), first);
        course.edit(&own, "is = 10,", "is = 11,");
        assert_ne!(stamp(1), first);
    }
}
