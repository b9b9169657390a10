//! One file of a hand-in, on the disk or in a zip. It is read only if a crate needs it.

use anyhow::{Context, Result, ensure};
use language::tr;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use zip::ZipArchive;

/// Of these only a zip can be read, but a student who sends another gets a row that says so.
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "tar.gz", "tgz", "tar.xz", "tar.bz2"];

/// In bytes. It keeps a file from being read whole before the limits are checked.
pub const LONGEST_PEEK: u64 = 1_000_000;

#[derive(Clone)]
pub struct Item {
    /// Within the hand-in, with `/`. A zip counts as a folder: `work.zip/src/main.rs`.
    pub path: String,
    pub size: u64,
    pub place: Place,
}

#[derive(Clone)]
pub enum Place {
    /// It is listed because even an empty one may be a student.
    Folder,
    Disk(PathBuf),
    /// With its index there.
    Zip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    /// It must not be read, for this reason.
    Unusable(String),
}

impl Item {
    pub fn unusable(path: String, reason: String) -> Item {
        Item { path, size: 0, place: Place::Unusable(reason) }
    }

    /// The same file, under another path.
    pub fn at(&self, path: &str) -> Item {
        Item { path: path.into(), size: self.size, place: self.place.clone() }
    }

    pub fn is_file(&self) -> bool {
        !matches!(self.place, Place::Folder)
    }

    pub fn has_a_main(&self) -> bool {
        self.has_extension("rs")
            && self.size < LONGEST_PEEK
            && self.text().is_ok_and(|text| text.contains("fn main("))
    }

    pub fn name(&self) -> &str {
        split(&self.path).1
    }

    pub fn folder(&self) -> &str {
        split(&self.path).0
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        course::files::has_extension(self.name().as_ref(), extension)
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let (mut bytes, path) = (Vec::new(), &self.path);
        self.copy_to(&mut bytes).with_context(|| tr!("cannot read {path}", path))?;
        Ok(bytes)
    }

    /// With no byte-order mark and no CR.
    pub fn text(&self) -> Result<String> {
        Ok(encoding_rs::UTF_8.decode(&self.bytes()?).0.replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub fn copy_to(&self, out: &mut impl Write) -> Result<()> {
        // The limits were checked against the size that a zip states, which need not be true.
        let limit = self.size.saturating_add(1);
        let copied = match &self.place {
            Place::Folder => 0,
            Place::Disk(path) => io::copy(&mut File::open(path)?.take(limit), out)?,
            Place::Zip(zip, index) => {
                let mut zip = zip.lock().expect("reading does not panic");
                io::copy(&mut zip.by_index(*index)?.take(limit), out)?
            }
            Place::Unusable(reason) => anyhow::bail!("{reason}"),
        };
        ensure!(copied == self.size, tr!("it is not of the size that it claims"));
        Ok(())
    }
}

/// The name without its ending, if it is an archive's.
pub fn archive_stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let stem = ARCHIVES.iter().find_map(|end| lower.strip_suffix(end)?.strip_suffix('.'))?;
    Some(&name[..stem.len()])
}

/// The folder and the name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

/// `path` as seen from `folder`, if it is in there.
pub fn within<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// Whether a failure to unpack is the teacher's disk's fault, and not the hand-in's.
pub fn is_the_disk(error: &anyhow::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes
        .any(|e| [StorageFull, QuotaExceeded, ReadOnlyFilesystem, FileTooLarge].contains(&e.kind()))
}
