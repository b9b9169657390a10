//! A crate's versions. Each is one file that holds all of its text.
//!
//! They are also the journal of a save. A version is written as `pending.json` before any source
//! changes, and takes its number afterwards, so a save that was cut short can be finished.

use super::disk;
use crate::{clock, limits, refusal};
use anyhow::Result;
use course::files;
use language::tr;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Of the versions that are saved while a student types, one is kept in this many seconds.
const TYPING_INTERVAL: u64 = 60;

/// Text, by its path in the crate.
pub type Texts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Version {
    pub version: u64,
    pub time: u64,
    pub files: Texts,
}

pub struct History {
    folder: PathBuf,
}

impl History {
    pub fn of(crate_folder: &Path) -> History {
        History { folder: crate_folder.join(disk::HIDDEN).join("versions") }
    }

    /// From the oldest.
    pub fn numbers(&self) -> Vec<u64> {
        let paths = files::children(&self.folder).unwrap_or_default().into_iter();
        let number = |path: PathBuf| files::name(&path).strip_suffix(".json")?.parse().ok();
        let mut numbers: Vec<_> = paths.filter_map(number).collect();
        numbers.sort();
        numbers
    }

    pub fn read(&self, number: u64) -> Result<Version> {
        if !self.path_of(number).exists() {
            return Err(refusal::not_found(tr!("That version is no longer kept.")));
        }
        disk::read_record(&self.path_of(number))
    }

    /// Once this has succeeded, the save will happen, even if the server is killed.
    pub fn begin(&self, version: u64, files: Texts) -> Result<()> {
        disk::write_record(&self.pending_path(), &Version { version, time: clock::now(), files })
    }

    pub fn pending(&self) -> Result<Option<Version>> {
        let path = self.pending_path();
        path.exists().then(|| disk::read_record(&path)).transpose()
    }

    pub fn finish(&self, number: u64) -> Result<()> {
        disk::rename(&self.pending_path(), &self.path_of(number))
    }

    /// Forgets the version before the newest, if it came soon after the one before it.
    pub fn thin_out(&self) {
        let [.., earlier, previous, _] = self.numbers()[..] else { return };
        let time_of = |number| self.read(number).map(|version| version.time);
        if let (Ok(start), Ok(end)) = (time_of(earlier), time_of(previous))
            && end < start + TYPING_INTERVAL
        {
            self.forget(previous);
        }
    }

    /// Forgets the oldest versions, as far as the limits ask.
    pub fn trim(&self) {
        let mut bytes = 0;
        for (newer, number) in self.numbers().into_iter().rev().enumerate() {
            bytes += self.path_of(number).metadata().map_or(0, |about| about.len() as usize);
            if newer >= limits::VERSIONS || newer > 0 && bytes > limits::VERSION_BYTES {
                self.forget(number);
            }
        }
    }

    fn forget(&self, number: u64) {
        // One that stays only takes up room.
        fs::remove_file(self.path_of(number)).ok();
    }

    fn path_of(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{number}.json"))
    }

    fn pending_path(&self) -> PathBuf {
        self.folder.join("pending.json")
    }
}
