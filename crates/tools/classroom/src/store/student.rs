//! One student: who they are, and their folder.

use super::disk;
use super::history::Texts;
use super::marks::Marks;
use super::student_crate::{PASSED, StudentCrate};
use crate::rates::Rate;
use crate::{clock, limits, refusal, secrets};
use anyhow::{Result, ensure};
use course::files;
use course::program::same_name;
use language::{shortened, tr};
use sandbox::Files;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub const RECORD: &str = ".student.json";
/// `cargo course mark` reads this too.
const NAME: &str = ".name";
pub const TOKENS: &str = ".tokens.json";
const ANSWERS: &str = ".answers.json";

/// What never changes about a student.
#[derive(Serialize, Deserialize)]
pub struct Identity {
    /// It stands for the student in the teacher's routes, and is no secret.
    pub id: String,
    /// What the student types to continue on another device.
    pub personal_code: String,
}

/// One for each device that is signed in, from the oldest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tokens {
    pub tokens: Vec<String>,
}

pub struct Student {
    pub identity: Identity,
    tokens: Mutex<Tokens>,
    requests: Mutex<Rate>,
    work: Mutex<Work>,
}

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

impl Student {
    pub fn create(folder: &Path, name: &str) -> Result<Student> {
        let identity = Identity {
            id: secrets::random(secrets::TOKEN)?,
            personal_code: secrets::random(secrets::PERSONAL_CODE)?,
        };
        disk::make_folder(folder, |draft| {
            disk::write(&draft.join(NAME), name.as_bytes())?;
            disk::write_record(&draft.join(RECORD), &identity)
        })?;
        Student::open(folder)
    }

    pub fn open(folder: &Path) -> Result<Student> {
        let mut crates = files::children(folder)?;
        crates.retain(|path| path.join("Cargo.toml").is_file());
        let name = files::read(&folder.join(NAME)).unwrap_or_else(|_| files::name(folder));
        let work = Work {
            name: name.trim().into(),
            folder: folder.into(),
            crates: crates.iter().map(|path| StudentCrate::open(path)).collect(),
            answers: disk::read_record(&folder.join(ANSWERS)).unwrap_or_default(),
        };
        Ok(Student {
            identity: disk::read_record(&folder.join(RECORD))?,
            tokens: Mutex::new(disk::read_record(&folder.join(TOKENS)).unwrap_or_default()),
            requests: Rate::new(limits::REQUESTS_A_SECOND, limits::BURST_OF_REQUESTS).into(),
            work: work.into(),
        })
    }

    /// It may wait for the disk.
    pub fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_token(&self, guess: &str) -> bool {
        self.tokens.lock().unwrap().tokens.iter().any(|token| secrets::is_same(token, guess))
    }

    /// Gives a token for one more device.
    pub fn sign_in(&self) -> Result<String> {
        let token = secrets::random(secrets::TOKEN)?;
        let add = |all: &mut Vec<String>| {
            all.push(token.clone());
            all.drain(..all.len().saturating_sub(limits::DEVICES));
        };
        // With a full disk, it still works until the server stops.
        self.change_tokens(add).ok();
        Ok(token)
    }

    pub fn sign_out(&self, token: &str) -> Result<()> {
        self.change_tokens(|all| all.retain(|other| other != token))
    }

    fn change_tokens(&self, change: impl FnOnce(&mut Vec<String>)) -> Result<()> {
        let work = self.work();
        change(&mut self.tokens.lock().unwrap().tokens);
        // Every request looks at the tokens, so they are not held while the disk is slow.
        let changed = self.tokens.lock().unwrap().clone();
        disk::write_record(&work.folder.join(TOKENS), &changed)
    }

    /// Fails if the student's requests come too fast.
    pub fn count_request(&self) -> Result<()> {
        let (mut rate, now) = (self.requests.lock().unwrap(), Instant::now());
        let too_fast = || tr!("Too many requests. Wait a moment.");
        ensure!(rate.wait(now).is_zero(), refusal::too_often(too_fast()));
        rate.count(now);
        Ok(())
    }
}

impl Work {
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
    pub fn add_crate(&mut self, root: &Path, name: &str, origin: &str, texts: Texts) -> Result<()> {
        let taken = || tr!("You already have a crate `{name}`.", name);
        ensure!(self.find(name).is_err(), refusal::conflict(taken()));
        let too_many = || tr!("A student can have {most} crates.", most = limits::CRATES);
        ensure!(self.own_crates().count() < limits::CRATES, refusal::too_large(too_many()));
        self.crates.push(StudentCrate::create(root, &self.folder.join(name), origin, texts)?);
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
        self.folder = folder.into();
        for one in &mut self.crates {
            one.folder = folder.join(one.name());
        }
        Ok(())
    }
}
