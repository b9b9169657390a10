//! One student: their keys, and their folder.

use super::disk;
use super::keys::Keys;
use super::work::{NAME, Work};
use crate::rates::Rate;
use crate::{limits, refusal, secrets};
use anyhow::{Result, ensure};
use language::tr;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub struct Student {
    pub id: String,
    /// If this folder is only a copy, the id of the student whose it is. Nothing opens a copy.
    pub copy_of: Option<String>,
    keys: Mutex<Keys>,
    requests: Mutex<Rate>,
    work: Mutex<Work>,
}

impl Student {
    pub fn create(folder: &Path, name: &str) -> Result<Student> {
        let mut keys = Keys::none()?;
        keys.renew()?;
        disk::make_folder(folder, |draft| {
            disk::write(&draft.join(NAME), name.as_bytes())?;
            keys.write(draft)
        })?;
        Ok(Student::open(folder, keys))
    }

    pub fn open(folder: &Path, keys: Keys) -> Student {
        Student {
            id: keys.identity.id.clone(),
            copy_of: None,
            keys: keys.into(),
            requests: Rate::new(limits::REQUESTS_A_SECOND, limits::BURST_OF_REQUESTS).into(),
            work: Work::open(folder).into(),
        }
    }

    pub fn open_copy(folder: &Path, of: &str) -> Result<Student> {
        Ok(Student { copy_of: Some(of.into()), ..Student::open(folder, Keys::none()?) })
    }

    /// It may wait for the disk.
    pub fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every request looks at them, so they must not be held for long.
    pub fn keys(&self) -> MutexGuard<'_, Keys> {
        self.keys.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn personal_code(&self) -> String {
        self.keys().identity.personal_code.clone()
    }

    /// Gives a token for one more device.
    pub fn sign_in(&self) -> Result<String> {
        let token = secrets::random(secrets::TOKEN)?;
        // With a full disk, it still works until the server stops.
        self.change_keys(|keys| keys.add_token(token.clone())).ok();
        Ok(token)
    }

    /// The change holds even if it cannot be written.
    pub fn change_keys<T>(&self, change: impl FnOnce(&mut Keys) -> T) -> Result<T> {
        let work = self.work();
        let result = change(&mut self.keys());
        ensure!(work.folder.is_dir(), course::files::cannot_write(&work.folder));
        let changed = self.keys().clone();
        changed.write(&work.folder).map(|()| result)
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
