//! What the server last found of one crate. It can all be found again, from the crate.

use super::disk;
use crate::clock;
use course::exercise::judge::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the worst to the best.
const VERDICTS: [Verdict; 6] = [
    Verdict::NotRun,
    Verdict::DoesNotCompile,
    Verdict::Hangs,
    Verdict::Panics,
    Verdict::Fail,
    Verdict::Pass,
];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    /// The stamp of all that these results were found from.
    pub stamp: u64,
    /// By exercise.
    pub results: BTreeMap<String, Mark>,
    /// The exercises on which the student has asked for a check.
    pub tried: BTreeSet<String>,
    /// It differs from the program that it was copied from only in comments and spaces.
    #[serde(default)]
    pub is_unchanged: bool,
    /// Why it has no module, and whether that is because the sandbox refused it.
    #[serde(default)]
    pub not_built: Option<(String, bool)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    /// As in `marks.csv`.
    pub result: String,
    /// In English. It is the same for students who have the same thing wrong.
    pub cause: String,
    /// What else those students have in common, if `cause` alone says too little.
    #[serde(default)]
    pub kind: String,
    /// When it began to pass, or not to pass.
    pub since: u64,
}

impl Mark {
    pub fn new(verdict: Verdict, cause: String, kind: String) -> Mark {
        Mark { result: verdict.word().into(), cause, kind, since: clock::now() }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        VERDICTS.into_iter().find(|verdict| verdict.word() == self.result)
    }

    pub fn passes(&self) -> bool {
        self.verdict() == Some(Verdict::Pass)
    }
}

impl Marks {
    pub fn read(crate_folder: &Path) -> Marks {
        disk::read_record(&path_in(crate_folder)).unwrap_or_default()
    }

    /// A full disk need not cost a student their verdict.
    pub fn try_to_write(&self, crate_folder: &Path) {
        disk::write_record(&path_in(crate_folder), self).ok();
    }

    pub fn passes(&self, exercise: &str) -> bool {
        self.results.get(exercise).is_some_and(Mark::passes)
    }

    pub fn note(&mut self, exercise: &str, mut mark: Mark) {
        if let Some(old) = self.results.get(exercise).filter(|old| old.passes() == mark.passes()) {
            mark.since = old.since;
        }
        self.results.insert(exercise.into(), mark);
    }
}

fn path_in(crate_folder: &Path) -> PathBuf {
    crate_folder.join(disk::HIDDEN).join("marks.json")
}
