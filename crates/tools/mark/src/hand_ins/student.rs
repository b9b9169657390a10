//! One student, and the files that are theirs.

use super::item::{Item, join};
use super::uploads::Upload;
use language::tr;
use std::collections::HashMap;

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub items: Vec<Item>,
    /// How the files came to be theirs, where that is not plain.
    pub notes: Vec<String>,
    /// Their work came through `cargo course serve`, from anybody on the network.
    pub is_from_a_classroom: bool,
}

impl Student {
    /// Adds a file under the name that the student gave it.
    pub(super) fn add_upload(&mut self, upload: &Upload, file: &Item) {
        let plain_name = upload.name_without_count();
        if file.has_extension("rs") || file.has_extension("toml") {
            self.items.push(file.at(plain_name.as_ref().unwrap_or(&upload.own_name)));
        } else if file.has_extension("zip") || upload.own_name.is_empty() {
            self.items.push(file.clone());
        } else {
            // `walk-1.png` may be its real name, so the game may ask for either.
            self.items.extend(plain_name.map(|name| file.at(&name)));
            self.items.push(file.at(&upload.own_name));
        }
    }

    pub(super) fn add_folder(&mut self, folder: &str, inside: &[Item]) {
        self.items.extend(inside.iter().map(|item| item.at(&join(folder, &item.path))));
    }

    /// Of two files with one path, the later is kept.
    pub(super) fn drop_replaced_files(&mut self) {
        self.items.retain(Item::is_file);
        let last: HashMap<_, _> =
            (0..).zip(&self.items).map(|(i, it)| (it.path.clone(), i)).collect();
        for (index, item) in (0..).zip(std::mem::take(&mut self.items)) {
            if last[&item.path] == index {
                self.items.push(item);
            } else if item.has_extension("rs") {
                let path = item.path;
                self.notes.push(tr!("{path} came more than once, and the last is marked", path));
            }
        }
    }
}
