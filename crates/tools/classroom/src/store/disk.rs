//! Writes files so that a crash or a full disk leaves the old one or the new one, and never a part.

use anyhow::{Context, Result, ensure};
use course::files;
use language::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempDir};

/// The folder of what is the server's own, in the class's folder and in each crate's.
pub const HIDDEN: &str = ".classroom";
/// How the name of something half written starts.
const UNFINISHED: &str = ".unfinished-";
/// Every record says this, so that a later server knows how to read it.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

/// A file that is whole and on the disk, but not yet in its place.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, contents: &[u8]) -> Result<Staged> {
        let stage = || -> std::io::Result<_> {
            fs::create_dir_all(folder_of(path))?;
            let mut file = NamedTempFile::with_prefix_in(UNFINISHED, folder_of(path))?;
            file.write_all(contents)?;
            file.as_file().sync_all()?;
            Ok(Staged { file, path: path.into() })
        };
        stage().with_context(|| files::cannot_write(path))
    }

    pub fn put_in_place(self) -> Result<()> {
        let Staged { file, path } = self;
        file.persist(&path).with_context(|| files::cannot_write(&path))?;
        sync_folder_of(&path);
        Ok(())
    }
}

pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    Staged::new(path, contents)?.put_in_place()
}

pub fn write_record(path: &Path, record: &impl Serialize) -> Result<()> {
    write(path, &serde_json::to_vec_pretty(&Numbered { format: FORMAT, record })?)
}

pub fn read_record<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = files::read(path)?;
    let read = || {
        let Numbered { format, record } = serde_json::from_str(&text)?;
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
    let moved = fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to));
    moved.with_context(|| files::cannot_write(to))?;
    sync_folder_of(to);
    Ok(())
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

/// A number that changes when a file in the folder does. No file is read for it.
pub fn stamp(folder: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for path in files::walk(folder)? {
        let about = path.metadata()?;
        (files::relative(&path, folder), about.len(), about.modified()?).hash(&mut hasher);
    }
    Ok(hasher.finish())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// So that a new name outlasts a power cut. Windows cannot do this, and keeps a journal.
fn sync_folder_of(path: &Path) {
    fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
}
