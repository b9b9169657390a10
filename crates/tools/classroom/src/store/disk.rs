//! Writes files so that a crash or a full disk leaves the old one or the new one, and never a part.

use anyhow::{Context, Result, ensure};
use course::files;
use language::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;
use support::replace::{self, NewFile, UNFINISHED};
use tempfile::TempDir;

/// The folder of what is the server's own, in the class's folder and in each crate's.
pub const HIDDEN: &str = ".classroom";
/// Every record says this, so that a later server knows how to read it.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

/// A file that is written, but not yet in its place. Other accounts cannot read it.
pub fn stage(path: &Path, contents: &[u8]) -> Result<NewFile> {
    fs::create_dir_all(folder_of(path)).with_context(|| files::cannot_write(path))?;
    NewFile::create_private(path)?.with(contents)
}

pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    stage(path, contents)?.finish()
}

pub fn write_record(path: &Path, record: &impl Serialize) -> Result<()> {
    stage_record(path, record)?.finish()
}

pub fn stage_record(path: &Path, record: &impl Serialize) -> Result<NewFile> {
    stage(path, &serde_json::to_vec(&Numbered { format: FORMAT, record })?)
}

/// Nothing, if there is no such file. One that is damaged is set aside, as `NAME.damaged`.
pub fn read_or_set_aside<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match path.exists().then(|| read_record(path)).transpose() {
        Err(error) if error.is::<serde_json::Error>() => {
            rename(path, &path.with_extension("damaged"))?;
            Ok(None)
        }
        read => read,
    }
}

pub fn read_record<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = files::read_bytes(path)?;
    let read = || {
        let Numbered { format, record } =
            serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))?;
        ensure!(format <= FORMAT, tr!("a later version of the course wrote it"));
        Ok(serde_json::from_value(record)?)
    };
    read().with_context(|| files::cannot_read(path))
}

/// Has `fill` write a new folder, which appears at `path` whole or not at all.
pub fn make_folder(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let draft = TempDir::with_prefix_in(UNFINISHED, folder_of(path));
    let draft = draft.with_context(|| files::cannot_write(path))?;
    fill(draft.path())?;
    rename(draft.path(), path)
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    let made = fs::create_dir_all(folder_of(to));
    made.and_then(|()| replace::rename(from, to)).with_context(|| files::cannot_write(to))
}

/// It goes whole or not at all.
pub fn remove_folder(path: &Path) -> Result<()> {
    let bin = TempDir::with_prefix_in(UNFINISHED, folder_of(path));
    rename(path, &bin.with_context(|| files::cannot_write(path))?.path().join("old"))
}

/// Removes what a server was writing when it was killed.
pub fn sweep(class: &Path) {
    for entry in walkdir::WalkDir::new(class).into_iter().flatten() {
        if files::name(entry.path()).starts_with(UNFINISHED) {
            // One that stays is hidden, and does no harm.
            fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
