//! Brings a student's folder of format 1 up to date. No other code knows that format.

use super::disk;
use super::history::{self, History, Version};
use super::keys::{IDENTITY, Identity, Keys, Tokens};
use super::work::Work;
use anyhow::Result;
use course::files;
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};

/// It had one token for all of the student's devices.
#[derive(Deserialize)]
struct OldIdentity {
    #[serde(flatten)]
    identity: Identity,
    token: String,
}

/// Each step can be done again, if it is cut short.
pub fn update_student(folder: &Path) -> Result<()> {
    files::children(folder)?.iter().try_for_each(|path| gather_versions(path))?;
    let Ok(OldIdentity { identity, token }) = disk::read_record(&folder.join(IDENTITY)) else {
        return Ok(());
    };
    keep_passes(&mut Work::open(folder))?;
    Keys { identity, devices: Tokens { tokens: vec![token] } }.write(folder)
}

/// Each version was a file, and each crate had a copy of the course's `Cargo.lock`.
fn gather_versions(folder: &Path) -> Result<()> {
    let is_numbered =
        |path: &PathBuf| files::name(path).trim_end_matches(".json").parse::<u64>().is_ok();
    let mut paths = files::children(&history::folder_in(folder)).unwrap_or_default();
    paths.retain(is_numbered);
    if paths.is_empty() {
        return Ok(());
    }
    let read = paths.iter().map(|path| disk::read_or_set_aside(path));
    let mut versions: Vec<Version> = read.filter_map(Result::transpose).collect::<Result<_>>()?;
    versions.sort_by_key(|version| version.version);
    let mut history: History =
        disk::read_or_set_aside(&history::path_in(folder))?.unwrap_or_default();
    let gathered = history.versions.last().map_or(0, |entry| entry.version);
    versions.iter().filter(|it| it.version > gathered).for_each(|it| history.push(it));
    history.stage(folder)?.finish()?;
    // One that stays only takes up room.
    paths
        .into_iter()
        .chain([folder.join("Cargo.lock")])
        .for_each(|path| drop(fs::remove_file(path)));
    Ok(())
}

/// A pass lasted only as long as the files that earned it, so those are still the crate's.
fn keep_passes(work: &mut Work) -> Result<()> {
    for name in work.own_crates().map(|one| one.name()).collect::<Vec<_>>() {
        let found = work.find(&name)?;
        let (contents, marks) = (found.contents()?, found.marks.clone());
        for (exercise, _) in marks.results.iter().filter(|(_, mark)| mark.passes()) {
            work.keep_pass(exercise, &contents, &marks)?;
        }
    }
    Ok(())
}
