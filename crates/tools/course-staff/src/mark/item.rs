//! One file of a hand-in, on the disk or in a zip. It is read only if a crate needs it.

use anyhow::{Context, Result, ensure};
use language::tr;
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use zip::ZipArchive;

#[derive(Clone)]
pub struct Item {
    /// Within the hand-in, with `/`. A zip counts as a folder: `work.zip/src/main.rs`.
    pub path: String,
    pub size: u64,
    pub place: Place,
}

#[derive(Clone)]
pub enum Place {
    Disk(PathBuf),
    /// With its index there.
    Zip(Rc<RefCell<ZipArchive<BufReader<File>>>>, usize),
    /// It must not be read, for this reason.
    Unusable(String),
}

impl Item {
    pub fn on_disk(path: String, file: &Path) -> Item {
        match file.metadata() {
            Ok(found) if found.is_file() => {
                Item { path, size: found.len(), place: Place::Disk(file.into()) }
            }
            _ => Item { path, size: 0, place: Place::Unusable(tr!("it is a link, not a file")) },
        }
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

    fn copy_to(&self, out: &mut impl Write) -> Result<()> {
        // The limits were checked against the size that a zip states, which need not be true.
        let limit = self.size.saturating_add(1);
        let copied = match &self.place {
            Place::Disk(path) => io::copy(&mut File::open(path)?.take(limit), out)?,
            Place::Zip(zip, index) => {
                io::copy(&mut zip.borrow_mut().by_index(*index)?.take(limit), out)?
            }
            Place::Unusable(reason) => anyhow::bail!("{reason}"),
        };
        ensure!(copied == self.size, tr!("it is not of the size that it claims"));
        Ok(())
    }

    /// The files in this zip, with their paths within it. If it is itself in a zip, it is copied to
    /// a file with no name in `scratch`.
    pub fn unzip(&self, scratch: &Path) -> Result<Vec<Item>> {
        if let Place::Disk(path) = &self.place {
            return list_zip(File::open(path)?);
        }
        let mut copy = tempfile::tempfile_in(scratch)?;
        self.copy_to(&mut copy)?;
        list_zip(copy)
    }
}

pub fn list_zip(file: File) -> Result<Vec<Item>> {
    let zip = Rc::new(RefCell::new(ZipArchive::new(BufReader::new(file))?));
    let (archive, mut items) = (zip.borrow(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let name = decode_name(entry.name_raw()).map_or_else(|| entry.name(), |n| Ok(n.into()))?;
        // PowerShell writes `\` between folders.
        let name = name.replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let leads_out = name.starts_with('/') || parts.contains(&"..") || has_drive(&parts);
        let place = if leads_out {
            Place::Unusable(tr!("its path leads out of the zip"))
        } else if entry.is_symlink() {
            Place::Unusable(tr!("it is a link, not a file"))
        } else if entry.encrypted() {
            Place::Unusable(tr!("it needs a password"))
        } else {
            Place::Zip(zip.clone(), index)
        };
        if !name.ends_with('/') && !parts.is_empty() {
            items.push(Item { path: parts.join("/"), size: entry.size(), place });
        }
    }
    Ok(items)
}

/// On Windows, a path that is joined to `C:` starts again from there.
fn has_drive(parts: &[&str]) -> bool {
    parts.iter().any(|part| part.as_bytes().get(1) == Some(&b':'))
}

/// A zip seldom says how its names are encoded. macOS and Linux write UTF-8, and Chinese Windows
/// writes GBK, whose common characters are two bytes from 0xA1 up. Any other is the format's own.
fn decode_name(raw: &[u8]) -> Option<String> {
    if let Ok(name) = str::from_utf8(raw) {
        return Some(name.into());
    }
    let is_chinese = |run: &[u8]| run.len().is_multiple_of(2) && run.iter().all(|&b| b >= 0xA1);
    raw.split(u8::is_ascii).all(is_chinese).then(|| encoding_rs::GBK.decode(raw).0.into_owned())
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
