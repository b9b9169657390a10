//! A student's folder: their name, their crates and their answers.

use super::disk;
use super::history::Texts;
use super::marks::Marks;
use super::paths::Kind;
use super::student_crate::{MANIFEST, StudentCrate};
use crate::{clock, limits, refusal};
use anyhow::{Result, ensure};
use course::exercise::attempt::PASSED;
use course::files;
use course::program::same_name;
use language::{shortened, tr};
use sandbox::Files;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// `cargo course mark` reads this too.
pub const NAME: &str = ".name";
const ANSWERS: &str = ".answers.json";

/// All that is in a student's folder. Only one thread at a time has it.
pub struct Work {
    pub name: String,
    pub folder: PathBuf,
    pub crates: Vec<StudentCrate>,
    pub answers: Answers,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    pub by_prediction: BTreeMap<String, Answer>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    pub words: String,
    pub time: u64,
}

impl Work {
    pub fn open(folder: &Path) -> Work {
        let name = files::read(&folder.join(NAME)).ok().filter(|name| !name.trim().is_empty());
        let mut work = Work {
            name: name.unwrap_or_else(|| files::name(folder)).trim().into(),
            folder: folder.into(),
            crates: Vec::new(),
            answers: disk::read_record(&folder.join(ANSWERS)).unwrap_or_default(),
        };
        work.look_again();
        work
    }

    /// Follows what has been done to the folder by hand: a crate may have come, gone or been renamed.
    pub fn look_again(&mut self) {
        self.crates.retain(|one| one.folder.join(MANIFEST).is_file());
        for path in files::children(&self.folder).unwrap_or_default() {
            if !self.crates.iter().any(|one| one.folder == path) {
                self.crates.extend(StudentCrate::open(&path));
            }
        }
    }

    /// Takes all of `other`'s work that is not here already. A crate whose name is taken gets a number.
    pub fn take_from(&mut self, other: &mut Work) -> Result<()> {
        for mut theirs in std::mem::take(&mut other.crates) {
            let name = theirs.name();
            if let Some(exercise) = name.strip_prefix(PASSED) {
                if !self.kept_pass(exercise).is_some_and(|ours| ours.marks.passes(exercise)) {
                    self.keep_pass(exercise, &theirs.contents()?, &theirs.marks)?;
                }
            } else if !self.has_all_of(&theirs)? {
                let mut names =
                    (1..).map(|n| if n == 1 { name.clone() } else { format!("{name}_{n}") });
                let free =
                    names.find(|it| self.find(it).is_err() && !self.folder.join(it).exists());
                theirs.move_to(&self.folder.join(free.unwrap_or(name)))?;
                self.crates.push(theirs);
            }
        }
        for (prediction, answer) in &other.answers.by_prediction {
            self.answers.by_prediction.entry(prediction.clone()).or_insert(answer.clone());
        }
        disk::write_record(&self.folder.join(ANSWERS), &self.answers)
    }

    /// Whether a crate of the same name is, or once was, the same as this one.
    fn has_all_of(&mut self, theirs: &StudentCrate) -> Result<bool> {
        let Ok(ours) = self.find(&theirs.name()) else { return Ok(false) };
        let has_text = ours.history()?.find(&theirs.texts()?).is_some();
        let has_assets = theirs.paths(Kind::Asset)?.iter().all(|path| {
            files::read_bytes(&ours.folder.join(path)).ok()
                == files::read_bytes(&theirs.folder.join(path)).ok()
        });
        Ok(has_text && has_assets && (theirs.comment.is_none() || ours.comment == theirs.comment))
    }

    pub fn find(&mut self, name: &str) -> Result<&mut StudentCrate> {
        let found = self.crates.iter_mut().find(|one| same_name(&one.name(), name));
        let name = shortened(name);
        found.ok_or_else(|| refusal::not_found(tr!("There is no crate `{name}`.", name)))
    }

    /// Without the kept passes.
    pub fn own_crates(&self) -> impl Iterator<Item = &StudentCrate> {
        self.crates.iter().filter(|one| !one.is_pass())
    }

    pub fn kept_pass(&self, exercise: &str) -> Option<&StudentCrate> {
        self.crates.iter().find(|one| one.name().strip_prefix(PASSED) == Some(exercise))
    }

    /// The copy is marked like any other crate, here and by `cargo course mark`.
    pub fn keep_pass(&mut self, exercise: &str, contents: &Files, marks: &Marks) -> Result<()> {
        let marks = Marks { tried: Default::default(), ..marks.clone() };
        let folder = self.folder.join(format!("{PASSED}{exercise}"));
        let kept = StudentCrate::keep(&folder, contents, &marks)?;
        self.crates.retain(|other| other.folder != folder);
        self.crates.push(kept);
        Ok(())
    }

    /// `name` must be one that a crate can have.
    pub fn add_crate(&mut self, name: &str, origin: &str, texts: Texts) -> Result<()> {
        let taken = || tr!("You already have a crate `{name}`.", name);
        ensure!(self.find(name).is_err(), refusal::conflict(taken()));
        let too_many = || tr!("A student can have {most} crates.", most = limits::CRATES);
        ensure!(self.own_crates().count() < limits::CRATES, refusal::too_large(too_many()));
        self.crates.push(StudentCrate::create(&self.folder.join(name), origin, texts)?);
        Ok(())
    }

    pub fn add_asset(&mut self, name: &str, file: &str, bytes: &[u8]) -> Result<String> {
        let so_far = self.own_crates().map(StudentCrate::asset_bytes).sum::<Result<usize>>()?;
        ensure!(
            so_far + bytes.len() <= limits::ASSET_BYTES,
            refusal::too_large(tr!(
                "A student can have {megabytes} MB of pictures and sounds. Delete some first.",
                megabytes = limits::ASSET_BYTES / 1_000_000
            ))
        );
        self.find(name)?.add_asset(file, bytes)
    }

    /// With no words, the answer is taken back.
    pub fn answer(&mut self, prediction: &str, words: &str) -> Result<()> {
        let mut answers = self.answers.clone();
        answers.by_prediction.remove(prediction);
        if !words.is_empty() {
            let answer = Answer { words: words.into(), time: clock::now() };
            answers.by_prediction.insert(prediction.into(), answer);
        }
        let too_many = || tr!("A student can answer {most} predictions.", most = limits::ANSWERS);
        ensure!(answers.by_prediction.len() <= limits::ANSWERS, refusal::too_large(too_many()));
        disk::write_record(&self.folder.join(ANSWERS), &answers)?;
        self.answers = answers;
        Ok(())
    }

    pub fn rename(&mut self, name: &str) -> Result<()> {
        disk::write(&self.folder.join(NAME), name.as_bytes())?;
        self.name = name.into();
        Ok(())
    }

    pub fn move_to(&mut self, folder: &Path) -> Result<()> {
        disk::rename(&self.folder, folder)?;
        self.follow_to(folder);
        Ok(())
    }

    /// For a folder that has been moved there.
    pub fn follow_to(&mut self, folder: &Path) {
        self.folder = folder.into();
        for one in &mut self.crates {
            one.folder = folder.join(one.name());
        }
    }
}
