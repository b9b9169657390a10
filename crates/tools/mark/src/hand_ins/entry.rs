//! One name in a folder or a zip, with all that is under it.

use super::item::{Item, Place, archive_stem};
use super::{limits, listing};
use course::files;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
pub struct Entry {
    pub name: String,
    /// There is none for a folder.
    pub file: Option<Item>,
    /// With their paths within this folder.
    pub inside: Vec<Item>,
}

/// What is at the top of a listing, but for clutter.
pub fn entries(items: &[Item]) -> Vec<Entry> {
    let mut entries = BTreeMap::<&str, Entry>::new();
    for item in items {
        let (name, rest) = match item.path.split_once('/') {
            Some((folder, rest)) if folder != ".." => (folder, Some(rest)),
            _ => (item.path.as_str(), None),
        };
        let entry = entries.entry(name).or_insert(Entry { name: name.into(), ..Entry::default() });
        match rest {
            Some(rest) => entry.inside.push(item.at(rest)),
            None if matches!(item.place, Place::Folder) => {}
            None => entry.file = Some(item.clone()),
        }
    }
    let is_clutter = |entry: &Entry| files::is_clutter(entry.name.as_ref(), |_| false);
    entries.into_values().filter(|entry| !is_clutter(entry)).collect()
}

impl Entry {
    pub fn is_folder(&self) -> bool {
        self.file.is_none()
    }

    pub fn is_archive(&self) -> bool {
        !self.is_folder() && archive_stem(&self.name).is_some()
    }

    /// Whether it could hold a student's work. A link might be to a folder.
    pub fn is_container(&self) -> bool {
        let is_link = self.file.as_ref().is_some_and(|file| {
            matches!(file.place, Place::Unusable(_)) && !self.name.contains('.')
        });
        self.is_folder() || self.is_archive() || is_link
    }

    /// A folder and a zip of one stem are one student's.
    pub fn stem(&self) -> &str {
        archive_stem(&self.name).filter(|_| self.is_archive()).unwrap_or(&self.name)
    }

    /// What is in it, if it is a folder or a zip that can be read.
    pub fn open(&self, scratch: &Path) -> Option<Vec<Item>> {
        let Some(file) = &self.file else { return Some(self.inside.clone()) };
        let is_small = matches!(file.place, Place::Disk(_)) || limits::can_unpack(file.size);
        (file.has_extension("zip") && is_small).then(|| listing::unzip(file, scratch).ok())?
    }

    /// Its files, as the whole of somebody's hand-in.
    pub fn into_items(self) -> Vec<Item> {
        self.file.into_iter().chain(self.inside).collect()
    }
}
