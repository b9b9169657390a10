//! Writes the crates of a race under `target`, as deep in the course as `my/NAME` is.

use crate::files;
use anyhow::Result;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// The contents of a crate, by their paths within it.
pub type Contents = BTreeMap<String, Vec<u8>>;

pub fn folder(root: &Path, name: &str) -> PathBuf {
    root.join("target").join(name)
}

/// A crate that has not changed keeps its dates, so that cargo does not build it again.
pub fn write(root: &Path, name: &str, contents: &Contents) -> Result<PathBuf> {
    let folder = folder(root, name);
    let (stamp, hash) = (folder.join(".contents"), short_hash(contents).to_string());
    if !files::read(&stamp).is_ok_and(|kept| kept == hash) {
        // It may not be there yet.
        std::fs::remove_dir_all(&folder).ok();
        files::copy(&root.join("Cargo.lock"), &folder.join("Cargo.lock"))?;
        contents.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))?;
        files::write(&stamp, hash)?;
    }
    Ok(folder)
}

pub fn short_hash(value: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as u32
}
