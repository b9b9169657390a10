//! Reading, listing and copying files, with the file's name in every error.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// A text file, with no byte-order mark and no CR.
pub fn read(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.replace("\r\n", "\n"))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_toml<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}

/// Makes the folders on the way, too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = made.and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `path` as seen from `folder`, with forward slashes on every system.
pub fn relative(path: &Path, folder: &Path) -> String {
    let path = path.strip_prefix(folder).unwrap_or(path);
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// What is in a folder, in order, but for hidden files and what compilers and archivers leave.
pub fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let paths: std::io::Result<Vec<_>> = list();
    let mut paths = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| {
        !name(path).starts_with('.') && !["target", "__MACOSX"].contains(&&*name(path))
    });
    paths.sort();
    Ok(paths)
}

/// Every file in a folder, however deep. A link to a folder is not followed: it could be a loop.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in children(folder)? {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() && !path.is_symlink() {
            files.extend(walk(&path)?);
        }
    }
    Ok(files)
}

/// Copies a file or a folder. The copies have today's date, so cargo sees that they are new.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return write(to, read_bytes(from)?);
    }
    walk(from)?.iter().try_for_each(|file| copy(file, &to.join(file.strip_prefix(from)?)))
}

/// A folder to work in, which goes when this does.
pub struct Scratch(pub PathBuf);

impl Scratch {
    /// It is as deep as `my/NAME`, so a student's crate builds there unchanged.
    pub fn new(root: &Path, name: &str) -> Result<Scratch> {
        let path = root.join("target").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Scratch(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}
