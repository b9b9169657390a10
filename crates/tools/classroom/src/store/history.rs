//! A crate's versions. They share most of their lines, so one file holds each line once.
//!
//! A save is written as `pending.json` before any source changes, and that is removed afterwards.
//! So a save that was cut short can be finished.

use super::disk;
use crate::{limits, refusal};
use anyhow::Result;
use language::tr;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use support::replace::NewFile;

/// Of the versions that are saved while a student types, one is kept in this many seconds.
const TYPING_INTERVAL: u64 = 60;

/// Text, by its path in the crate.
pub type Texts = BTreeMap<String, String>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Version {
    pub version: u64,
    pub time: u64,
    pub files: Texts,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub version: u64,
    pub time: u64,
    /// The exercises that it was seen to pass.
    pub passed: BTreeSet<String>,
    /// For each file, the start and the end of each run of its lines in `History::lines`.
    files: BTreeMap<String, Vec<(usize, usize)>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    lines: Vec<String>,
    /// From the oldest.
    pub versions: Vec<Entry>,
}

pub fn folder_in(crate_folder: &Path) -> PathBuf {
    crate_folder.join(disk::HIDDEN).join("versions")
}

pub fn path_in(crate_folder: &Path) -> PathBuf {
    folder_in(crate_folder).join("all.json")
}

pub fn pending_in(crate_folder: &Path) -> PathBuf {
    folder_in(crate_folder).join("pending.json")
}

impl History {
    pub fn stage(&self, crate_folder: &Path) -> Result<NewFile> {
        disk::stage_record(&path_in(crate_folder), self)
    }

    pub fn newest(&self) -> u64 {
        self.versions.last().map_or(1, |entry| entry.version)
    }

    pub fn texts(&self, number: u64) -> Result<Texts> {
        let entry = self.versions.iter().find(|entry| entry.version == number);
        let gone = || refusal::not_found(tr!("That version is no longer kept."));
        Ok(self.texts_of(entry.ok_or_else(gone)?))
    }

    fn texts_of(&self, entry: &Entry) -> Texts {
        let lines = |&(start, end): &(usize, usize)| self.lines.get(start..end).unwrap_or_default();
        let text = |runs: &Vec<_>| runs.iter().flat_map(lines).map(String::as_str).collect();
        entry.files.iter().map(|(path, runs)| (path.clone(), text(runs))).collect()
    }

    /// The newest version that has just this text.
    pub fn find(&mut self, texts: &Texts) -> Option<&mut Entry> {
        let index = self.versions.iter().rposition(|entry| self.texts_of(entry) == *texts)?;
        self.versions.get_mut(index)
    }

    pub fn push(&mut self, Version { version, time, files }: &Version) {
        let mut places: HashMap<_, _> = self.lines.iter().cloned().zip(0..).collect();
        let files = files
            .iter()
            .map(|(path, text)| (path.clone(), self.runs_of(text, &mut places)))
            .collect();
        self.versions.push(Entry {
            version: *version,
            time: *time,
            passed: BTreeSet::new(),
            files,
        });
    }

    fn runs_of(&mut self, text: &str, places: &mut HashMap<String, usize>) -> Vec<(usize, usize)> {
        let mut runs = Vec::<Range<usize>>::new();
        for line in text.split_inclusive('\n') {
            let end = runs.last().map(|run| run.end);
            // A run goes on if it can, even if that repeats a line such as `}`.
            let place = match end.map(|end| (end, self.lines.get(end))) {
                Some((end, Some(next))) if next == line => end,
                Some((end, None)) if line.trim().len() < 3 || !places.contains_key(line) => end,
                _ => places.get(line).copied().unwrap_or(self.lines.len()),
            };
            if place == self.lines.len() {
                self.lines.push(line.into());
                places.entry(line.into()).or_insert(place);
            }
            match runs.last_mut().filter(|run| run.end == place) {
                Some(run) => run.end += 1,
                None => runs.push(place..place + 1),
            }
        }
        runs.into_iter().map(|run| (run.start, run.end)).collect()
    }

    /// Forgets the version before the newest, if it came soon after the one before it.
    pub fn thin_out(&mut self) {
        if let [.., earlier, previous, _] = &self.versions[..]
            && previous.time < earlier.time + TYPING_INTERVAL
            && previous.passed.is_empty()
        {
            self.versions.remove(self.versions.len() - 2);
        }
    }

    /// Forgets the oldest versions, as far as the limits ask.
    pub fn trim(&mut self) {
        self.versions.drain(..self.versions.len().saturating_sub(limits::VERSIONS));
        self.drop_unused_lines();
        while self.versions.len() > 1 && self.bytes() > limits::VERSION_BYTES {
            self.versions.remove(0);
            self.drop_unused_lines();
        }
    }

    fn bytes(&self) -> usize {
        const BYTES_OF_A_RUN: usize = 12;
        let runs = self.versions.iter().flat_map(|entry| entry.files.values()).map(Vec::len);
        self.lines.iter().map(String::len).sum::<usize>() + BYTES_OF_A_RUN * runs.sum::<usize>()
    }

    fn drop_unused_lines(&mut self) {
        let mut is_used = vec![false; self.lines.len()];
        for &(start, end) in self.versions.iter().flat_map(|entry| entry.files.values()).flatten() {
            is_used.get_mut(start..end).unwrap_or_default().fill(true);
        }
        let unused: Vec<_> = (0..is_used.len()).filter(|&place| !is_used[place]).collect();
        for run in self.versions.iter_mut().flat_map(|entry| entry.files.values_mut()).flatten() {
            let gone = unused.partition_point(|&place| place < run.0);
            *run = (run.0 - gone, run.1.saturating_sub(gone));
        }
        let mut is_used = is_used.into_iter();
        self.lines.retain(|_| is_used.next() == Some(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kept_version_reads_back_and_all_take_little_more_room_than_one() {
        let main =
            course::files::read(&testkit::root().join("crates/warm_up/src/main.rs")).unwrap();
        let texts = |n: u64| {
            let edited =
                main.replace("step = 2", &format!("step = {n}")).repeat(1 + n as usize % 2);
            Texts::from([
                ("a".into(), edited),
                ("b".into(), format!("{n}\r\n\n}}")),
                ("c".into(), "".into()),
            ])
        };
        let mut history = History::default();
        for version in 1..=limits::VERSIONS as u64 + 20 {
            history.push(&Version { version, time: 0, files: texts(version) });
            history.trim();
        }
        assert!(history.texts(20).is_err());
        (21..=history.newest()).for_each(|n| assert_eq!(history.texts(n).unwrap(), texts(n)));
        assert!(history.bytes() < 15 * main.len(), "{}", history.bytes());
    }
}
