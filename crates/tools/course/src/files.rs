//! Reading, listing and copying files, with the file's name in every error.

use anyhow::{Context, Result};
use language::tr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use support::replace::with_retries;
use temp_dir::TempDir;
use walkdir::WalkDir;

pub use support::replace::cannot_write;

/// By this file a copy of the course is known.
pub const SIGN_OF_THE_COURSE: &str = "crates/common/Cargo.toml";

/// A text file, with no byte-order mark and no CR.
pub fn read(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.replace("\r\n", "\n"))
}

/// Reads a TOML file, and gives its top table to `take`.
pub fn read_toml<T>(
    path: &Path,
    take: impl FnOnce(support::toml::Value) -> Result<T>,
) -> Result<T> {
    support::toml::read(&read(path)?, take).with_context(|| cannot_read(path))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

/// Makes the folders on the way, too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, contents)).with_context(|| cannot_write(path))
}

/// As `write`, for a file that somebody keeps: a failure leaves the older one as it was.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| cannot_write(path))?;
    support::replace::write(path, contents.as_ref())
}

/// Moves a file in place of any other, and makes the folders on the way.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    let made = to.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| with_retries(|| fs::rename(from, to))).with_context(|| cannot_write(to))
}

pub fn cannot_read(path: &Path) -> String {
    let path = path.display();
    tr!("cannot read {path}", path)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether the name ends in `.extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether two paths lead to one file or folder, which is there.
pub fn are_the_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// `path` as seen from `folder`, with forward slashes on every system.
pub fn relative(path: &Path, folder: &Path) -> String {
    let path = path.strip_prefix(folder).unwrap_or(path);
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether it is hidden, or is what an archiver, the system, cargo or npm leaves beside somebody's
/// work. `exists` says what else is there, on the disk or in a zip.
pub fn is_clutter(path: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    let is_beside = |other: &str| exists(&path.with_file_name(other));
    match &*name(path) {
        "__MACOSX" | "Thumbs.db" | "desktop.ini" | "node_modules" => true,
        "target" => ["Cargo.toml", "target/CACHEDIR.TAG", "target/.rustc_info.json"]
            .into_iter()
            .any(is_beside),
        "vendor" => is_beside(SIGN_OF_THE_COURSE),
        name => name.starts_with('.'),
    }
}

/// What is in a folder, in order, but for clutter.
pub fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    entries(folder, 1)
}

/// Every file in a folder, however deep, but for clutter. A link to a folder is not followed.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder, usize::MAX)?.into_iter().filter(|path| path.is_file()).collect())
}

fn entries(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let tree = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    let entries = tree.into_iter().filter_entry(|entry| !is_clutter(entry.path(), Path::exists));
    let paths: walkdir::Result<_> = entries.map(|entry| Ok(entry?.into_path())).collect();
    paths.map_err(without_path).with_context(|| cannot_read(folder))
}

/// The cause alone, which `walkdir` would give twice.
fn without_path(error: walkdir::Error) -> std::io::Error {
    error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into())
}

/// Copies a file or a folder. The copies have today's date, so cargo sees that they are new.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return write(to, read_bytes(from)?);
    }
    walk(from)?.iter().try_for_each(|file| copy(file, &to.join(file.strip_prefix(from)?)))
}

/// A folder to work in, which goes when it is dropped. It is as deep in the course as `my/NAME`,
/// so a student's crate builds there unchanged.
pub fn scratch(root: &Path) -> Result<TempDir> {
    let target = root.join("target");
    // A prefix that is an absolute path takes the place of the system's temporary folder.
    let prefix = std::path::absolute(target.join("work-"))?;
    fs::create_dir_all(&target)
        .and_then(|()| TempDir::with_prefix(prefix.to_string_lossy()))
        .with_context(|| cannot_write(&target))
}

/// It changes when a file in one of these parts of `root` is edited, added or removed.
pub fn fingerprint(root: &Path, parts: &[&str]) -> String {
    let mut hasher = DefaultHasher::new();
    for part in parts {
        let entries = walkdir::WalkDir::new(root.join(part)).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != "node_modules").flatten();
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let modified = file.metadata().ok().and_then(|it| it.modified().ok());
            (file.path().strip_prefix(root).ok(), modified).hash(&mut hasher);
        }
    }
    hasher.finish().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_scratch_folder_is_new_in_target_and_goes_when_dropped() {
        let root = TempDir::new().unwrap();
        let target = root.child("target");
        let (one, other) = (scratch(root.path()).unwrap(), scratch(root.path()).unwrap());
        write(&one.child("src/main.rs"), "").unwrap();
        assert_eq!(children(&target).unwrap().len(), 2);
        drop((one, other));
        assert!(children(&target).unwrap().is_empty());
    }
}
