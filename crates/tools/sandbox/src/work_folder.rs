//! A scratch folder that lasts as long as a server does. One that a killed program has left is
//! removed when the next is made.

use anyhow::{Context, Result};
use course::files;
use std::fs::{self, File};
use std::path::Path;
use temp_dir::TempDir;

const LOCK: &str = "in-use";

pub struct WorkFolder {
    /// The system lets go of it when this program ends, however it ends.
    _lock: File,
    folder: TempDir,
}

impl WorkFolder {
    pub fn new(root: &Path) -> Result<WorkFolder> {
        let folder = files::scratch(root)?;
        for other in files::children(&root.join("target"))? {
            let lock = File::open(other.join(LOCK));
            if lock.is_ok_and(|lock| fs4::FileExt::try_lock(&lock).is_ok()) {
                fs::remove_dir_all(other).ok();
            }
        }
        let draft = folder.child("lock");
        let lock = File::create(&draft).with_context(|| files::cannot_write(&draft))?;
        // On a drive with no locks, it never gets its name, and so is never removed.
        if fs4::FileExt::try_lock(&lock).is_ok() {
            files::rename(&draft, &folder.child(LOCK))?;
        }
        Ok(WorkFolder { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_nobody_holds_is_removed() {
        let root = TempDir::new().unwrap();
        let left = root.child("target/work-left");
        files::write(&left.join(LOCK), "").unwrap();
        let held = WorkFolder::new(root.path()).unwrap();
        WorkFolder::new(root.path()).unwrap();
        assert!(held.path().exists() && !left.exists());
    }
}
