//! Where `rustc` writes a student's program.

use crate::files;
use anyhow::{Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A folder that no other build is using, and that goes when it is dropped.
///
/// It has the first name that is free, and not a new one each time. `rustc` reuses its earlier work
/// only if the output's path is the same, and that makes a rebuild nearly twice as fast.
pub struct OutputFolder(PathBuf);

impl OutputFolder {
    pub fn inside(parent: &Path) -> Result<OutputFolder> {
        fs::create_dir_all(parent).with_context(|| files::cannot_write(parent))?;
        let mut number = 0;
        loop {
            let path = parent.join(format!(".output-{number}"));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(OutputFolder(path)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error).with_context(|| files::cannot_write(&path)),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for OutputFolder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn builds_in_turn_have_one_path_and_builds_at_once_have_two() {
        let parent = temp_dir::TempDir::new().unwrap();
        let take = || OutputFolder::inside(parent.path()).unwrap();
        let (first, beside_it) = (take(), take());
        let path = first.path().to_owned();
        assert_ne!(beside_it.path(), path);

        files::write(&path.join("game"), "old").unwrap();
        drop(first);
        let next = take();
        assert_eq!(next.path(), path);
        assert!(!path.join("game").exists());
    }
}
