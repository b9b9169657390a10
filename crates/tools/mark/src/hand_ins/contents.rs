//! Lists what one student handed in, looking into zips, and holds it to the limits.

use super::item::{self, Item, Place, archive_stem, join};
use super::limits::{self, Totals};
use super::listing;
use super::student::Student;
use anyhow::Result;
use course::{files, interrupt};
use language::tr;
use std::collections::HashSet;
use std::path::Path;

#[derive(Default)]
pub struct Contents {
    pub items: Vec<Item>,
    /// What was skipped, and why.
    pub notes: Vec<String>,
    totals: Totals,
}

impl Contents {
    /// It fails if the hand-in is past a limit.
    pub fn of(student: &Student, scratch: &Path) -> Result<Contents> {
        let mut contents = Contents::default();
        contents.add_listed("", student.items.clone(), 0, scratch)?;
        Ok(contents)
    }

    /// Adds the files of the zip at `prefix`, which is inside `depth` zips, counting itself.
    fn add_listed(
        &mut self,
        prefix: &str,
        items: Vec<Item>,
        depth: usize,
        scratch: &Path,
    ) -> Result<()> {
        let paths: HashSet<_> = items.iter().map(|item| Path::new(&item.path)).collect();
        for item in items.iter().filter(|item| item.is_file()) {
            let folders = item.path.match_indices('/').map(|(end, _)| &item.path[..end]);
            let mut steps = folders.chain([item.path.as_str()]);
            if !steps.any(|step| files::is_clutter(step.as_ref(), |path| paths.contains(path))) {
                self.add(item.at(&join(prefix, &item.path)), depth, scratch)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, item: Item, depth: usize, scratch: &Path) -> Result<()> {
        interrupt::check()?;
        let is_zip = item.has_extension("zip");
        self.totals.add_file(&item.path, if is_zip { 0 } else { item.size })?;
        match &item.place {
            Place::Unusable(reason) => self.skip(&item.path, reason),
            _ if is_zip => self.add_zip(&item, depth + 1, scratch)?,
            _ if archive_stem(item.name()).is_some() => {
                self.skip(&item.path, &tr!("the only archive that can be read is a zip"));
            }
            _ => self.items.push(item),
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: &Item, depth: usize, scratch: &Path) -> Result<()> {
        limits::check_zip_depth(depth)?;
        if let Place::Zip(..) = zip.place {
            self.totals.add_inner_zip(zip.size)?;
        }
        match listing::unzip(zip, scratch) {
            Ok(items) => self.add_listed(&zip.path, items, depth, scratch)?,
            Err(error) if item::is_the_disk(&error) => return Err(error),
            Err(error) => self.skip(&zip.path, &tr!("it cannot be unpacked ({error})", error)),
        }
        Ok(())
    }

    fn skip(&mut self, path: &str, reason: &str) {
        self.notes.push(skipped(path, reason));
    }
}

pub fn skipped(path: &str, reason: &str) -> String {
    tr!("{path} is skipped: {reason}", path, reason)
}
