//! Lists all that is in a folder or a zip. A link is listed, and never followed.

use super::item::{Item, Place};
use super::zip_names;
use crate::output;
use anyhow::{Context, Result};
use course::{files, interrupt};
use language::tr;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::{Arc, Mutex};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

/// A class of `cargo course serve` has this hidden folder.
pub const CLASSROOM: &str = ".classroom";
/// And each of its students has this hidden file.
pub const STUDENTS_NAME: &str = ".name";
/// The flag by which a zip says that a name is in UTF-8.
const UTF_8_FLAG: u16 = 1 << 11;

pub fn folder(top: &Path) -> Result<Vec<Item>> {
    top.read_dir().with_context(|| files::cannot_read(top))?;
    let tree = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
    let mut items = Vec::new();
    for entry in tree.filter_entry(is_listed) {
        interrupt::check()?;
        items.push(match entry {
            Ok(entry) => on_disk(files::relative(entry.path(), top), entry.path()),
            Err(error) => {
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                Item::unusable(files::relative(error.path().unwrap_or(top), top), cause)
            }
        });
    }
    Ok(items)
}

fn is_listed(entry: &DirEntry) -> bool {
    let path = entry.path();
    let is_from_the_server = [CLASSROOM, STUDENTS_NAME].contains(&&*files::name(path));
    let is_in_its_folder = path.parent().is_some_and(|folder| folder.ends_with(CLASSROOM));
    let is_our_feedback = entry.depth() == 1 && output::is_feedback(path);
    is_from_the_server
        || !(is_in_its_folder || is_our_feedback || files::is_clutter(path, Path::exists))
}

fn on_disk(path: String, file: &Path) -> Item {
    match file.symlink_metadata() {
        Ok(found) if found.is_dir() => Item { path, size: 0, place: Place::Folder },
        Ok(found) if found.is_file() => {
            Item { path, size: found.len(), place: Place::Disk(file.into()) }
        }
        _ => Item::unusable(path, tr!("it is a link, not a file")),
    }
}

/// The files in this zip, with their paths within it. If it is itself in a zip, it is copied to a
/// file with no name in `scratch`.
pub fn unzip(item: &Item, scratch: &Path) -> Result<Vec<Item>> {
    if let Place::Disk(path) = &item.place {
        return zip(File::open(path)?);
    }
    let mut copy = tempfile::tempfile_in(scratch)?;
    item.copy_to(&mut copy)?;
    zip(copy)
}

pub fn zip(file: File) -> Result<Vec<Item>> {
    let shared = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file))?));
    let (archive, mut items) = (shared.lock().expect("nobody else has it"), Vec::new());
    for (index, name) in names_in(&archive)?.into_iter().enumerate() {
        let entry = archive.by_index_data(index)?;
        // PowerShell writes `\` between folders.
        let name = name.replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let leads_out = name.starts_with('/') || parts.contains(&"..") || has_drive(&parts);
        let place = if leads_out {
            Place::Unusable(tr!("its path leads out of the zip"))
        } else if name.ends_with('/') {
            Place::Folder
        } else if entry.is_symlink() {
            Place::Unusable(tr!("it is a link, not a file"))
        } else if entry.encrypted() {
            Place::Unusable(tr!("it needs a password"))
        } else {
            Place::Zip(shared.clone(), index)
        };
        if !parts.is_empty() {
            items.push(Item { path: parts.join("/"), size: entry.size(), place });
        }
    }
    Ok(items)
}

fn names_in(archive: &ZipArchive<BufReader<File>>) -> Result<Vec<String>> {
    let entries = (0..archive.len()).map(|index| archive.by_index_data(index));
    let entries: Vec<_> = entries.collect::<Result<_, _>>()?;
    let says_utf_8 = |index: usize| {
        let entry = &entries[index];
        entry.flags().as_u16() & UTF_8_FLAG != 0 && str::from_utf8(entry.name_raw()).is_ok()
    };
    let others = (0..entries.len()).filter(|&index| !says_utf_8(index));
    let others: Vec<_> = others.map(|index| entries[index].name_raw().to_vec()).collect();
    let encoding = zip_names::encoding_of(&others);
    let name = |index: usize| match encoding.filter(|_| !says_utf_8(index)) {
        Some(encoding) => Ok(encoding.decode(entries[index].name_raw()).0.into()),
        None => Ok(entries[index].name()?.into()),
    };
    (0..entries.len()).map(name).collect()
}

/// On Windows, a path that is joined to `C:` starts again from there.
fn has_drive(parts: &[&str]) -> bool {
    parts.iter().any(|part| part.as_bytes().get(1) == Some(&b':'))
}
