//! Writes files so that a crash or a full disk leaves the old one or the new one, and never a part.

use anyhow::{Context, Result, ensure};
use course::files;
use language::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::{Builder, TempDir, TempPath};

/// The folder of what is the server's own, in the class's folder and in each crate's.
pub const HIDDEN: &str = ".classroom";
/// How the name of something half written starts.
const UNFINISHED: &str = ".unfinished-";
/// Every record says this, so that a later server knows how to read it.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

/// A file that is whole and on the disk, but not yet in its place.
pub struct Staged {
    file: TempPath,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, contents: &[u8]) -> Result<Staged> {
        let stage = || -> std::io::Result<_> {
            fs::create_dir_all(folder_of(path))?;
            // The usual way marks it as temporary on Windows, and a rename would keep the mark.
            let mut file =
                Builder::new().prefix(UNFINISHED).make_in(folder_of(path), create_private)?;
            file.write_all(contents)?;
            files::sync(file.as_file())?;
            Ok(Staged { file: file.into_temp_path(), path: path.into() })
        };
        stage().with_context(|| files::cannot_write(path))
    }

    pub fn put_in_place(self) -> Result<()> {
        rename(&self.file, &self.path)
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
    files::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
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

/// Other accounts on this computer cannot read it.
fn create_private(path: &Path) -> std::io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// So that a new name outlasts a power cut. Windows cannot do this, and keeps a journal.
fn sync_folder_of(path: &Path) {
    fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
}
