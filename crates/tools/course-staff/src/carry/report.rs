//! Says what happens to each file.

use anyhow::Result;
use course::files;
use course::terminal::{BAD, say};
use std::path::Path;

pub struct Report<'a> {
    pub root: &'a Path,
    pub changed: usize,
    pub conflicts: usize,
}

impl Report<'_> {
    pub fn write(&mut self, path: &Path, text: &str) -> Result<()> {
        files::write(path, text)?;
        self.changed += 1;
        say(format!("changed  {}", files::relative(path, self.root)))
    }

    /// The file is left as it was.
    pub fn conflict(&mut self, path: &Path) -> Result<()> {
        self.conflicts += 1;
        say(format!("{BAD}conflict{BAD:#} {}", files::relative(path, self.root)))
    }
}
