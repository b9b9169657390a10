//! Lists what one student handed in, looking into zips, and holds it to the limits.

use super::class::{Student, archive_stem};
use super::item::{self, Item, Place, join, split};
use super::limits::{self, Tally};
use anyhow::Result;
use course::{files, interrupt};
use language::tr;
use std::collections::HashSet;
use std::path::Path;
use walkdir::WalkDir;

/// By this file a copy of the course is known.
pub const SIGN_OF_THE_COURSE: &str = "crates/common/Cargo.toml";

#[derive(Default)]
pub struct Contents {
    pub items: Vec<Item>,
    /// What was passed over, and why.
    pub notes: Vec<String>,
    tally: Tally,
}

impl Contents {
    /// It fails if the hand-in is past a limit.
    pub fn of(student: &Student, scratch: &Path) -> Result<Contents> {
        let mut contents = Contents::default();
        if let Some(folder) = &student.folder {
            contents.add_folder(folder, scratch)?;
        }
        contents.add_listed("", student.items.clone(), 0, scratch)?;
        Ok(contents)
    }

    fn add_folder(&mut self, folder: &Path, scratch: &Path) -> Result<()> {
        let exists = |path: &str| folder.join(path).exists();
        let tree = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let inside = |path: &Path| files::relative(path, folder);
        for entry in tree.filter_entry(|entry| !is_clutter(&inside(entry.path()), exists)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    self.add(Item::on_disk(inside(entry.path()), entry.path()), 0, scratch)?
                }
                Err(error) => {
                    let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                    self.pass_over(&inside(error.path().unwrap_or(folder)), &cause);
                }
            }
        }
        Ok(())
    }

    /// Adds the files of the zip at `prefix`, which is inside `depth` zips, counting itself.
    fn add_listed(
        &mut self,
        prefix: &str,
        items: Vec<Item>,
        depth: usize,
        scratch: &Path,
    ) -> Result<()> {
        let paths: HashSet<_> = items.iter().map(|item| item.path.as_str()).collect();
        for item in &items {
            let folders = item.path.match_indices('/').map(|(end, _)| &item.path[..end]);
            let mut steps = folders.chain([item.path.as_str()]);
            if !steps.any(|step| is_clutter(step, |path| paths.contains(path))) {
                self.add(Item { path: join(prefix, &item.path), ..item.clone() }, depth, scratch)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, item: Item, depth: usize, scratch: &Path) -> Result<()> {
        interrupt::check()?;
        let is_zip = item.has_extension("zip");
        self.tally.add_file(&item.path, if is_zip { 0 } else { item.size })?;
        match &item.place {
            Place::Unusable(reason) => self.pass_over(&item.path, reason),
            _ if is_zip => self.add_zip(&item, depth + 1, scratch)?,
            _ if archive_stem(item.name()).is_some() => {
                self.pass_over(&item.path, &tr!("the only archive that can be read is a zip"));
            }
            _ => self.items.push(item),
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: &Item, depth: usize, scratch: &Path) -> Result<()> {
        limits::check_zip_depth(depth)?;
        if let Place::Zip(..) = zip.place {
            self.tally.add_inner_zip(zip.size)?;
        }
        match zip.unzip(scratch) {
            Ok(items) => self.add_listed(&zip.path, items, depth, scratch)?,
            Err(error) if item::is_the_disk(&error) => return Err(error),
            Err(error) => self.pass_over(&zip.path, &tr!("it cannot be unpacked ({error})", error)),
        }
        Ok(())
    }

    fn pass_over(&mut self, path: &str, reason: &str) {
        self.notes.push(passed_over(path, reason));
    }
}

pub fn passed_over(path: &str, reason: &str) -> String {
    tr!("{path} is passed over: {reason}", path, reason)
}

/// Whether a file or folder is hidden, or was put there by cargo, an archiver or the system.
fn is_clutter(path: &str, exists: impl Fn(&str) -> bool) -> bool {
    let (folder, name) = split(path);
    match name {
        "__MACOSX" | "Thumbs.db" | "desktop.ini" => true,
        "target" => {
            let signs = ["Cargo.toml", "target/CACHEDIR.TAG", "target/.rustc_info.json"];
            signs.iter().any(|sign| exists(&join(folder, sign)))
        }
        "vendor" => exists(&join(folder, SIGN_OF_THE_COURSE)),
        // A path that leads out of a zip is not hidden: it is named in the notes.
        ".." => false,
        name => name.starts_with('.'),
    }
}
