//! Waits until something in some folders is saved, however an editor saves.
//!
//! Editors write in place, or write another file and rename it, or remove the file and make it
//! again, and they keep backups beside it. So an event only says when to look: a save is a change
//! in the names, sizes or dates of the files that matter, once the events have stopped.

use anyhow::{Context, Result};
use course::{files, interrupt};
use language::tr;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant, SystemTime};

/// A save is over when there has been no event for this long.
const QUIET: Duration = Duration::from_millis(15);
/// The endings of editors' backups and half-written files.
const BACKUPS: [&str; 7] = ["~", "#", ".swp", ".tmp", ".bak", "___jb_tmp___", "___jb_old___"];

/// Each file's path, size and date.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub struct Saves {
    folders: Vec<PathBuf>,
    listing: Listing,
    events: Receiver<()>,
    has_unseen_events: bool,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Call this before the first build, so that a save during a build is not missed.
    pub fn watch(folders: &[PathBuf]) -> Result<Saves> {
        interrupt::listen();
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                sender.send(()).ok();
            }
        })
        .with_context(|| tr!("cannot watch for saved files"))?;
        for folder in folders {
            let path = folder.display();
            let watched = watcher.watch(folder, RecursiveMode::Recursive);
            watched.with_context(|| tr!("cannot watch {path} for saved files", path))?;
        }
        let (folders, listing) = (folders.to_vec(), list(folders));
        Ok(Saves { folders, listing, events, has_unseen_events: false, _watcher: watcher })
    }

    /// Waits for the next save. Ctrl-C ends the wait with an error.
    pub fn wait(&mut self) -> Result<()> {
        while !self.within(Duration::from_secs(60))? {}
        Ok(())
    }

    /// Whether something was saved since the last call, or is saved within about `limit`.
    pub fn within(&mut self, limit: Duration) -> Result<bool> {
        let start = Instant::now();
        loop {
            interrupt::check()?;
            if self.events.recv_timeout(QUIET).is_ok() {
                self.events.try_iter().for_each(drop);
                self.has_unseen_events = true;
            } else if std::mem::take(&mut self.has_unseen_events) {
                let before = std::mem::replace(&mut self.listing, list(&self.folders));
                if before != self.listing {
                    return Ok(true);
                }
            }
            if start.elapsed() >= limit {
                return Ok(false);
            }
        }
    }
}

fn list(folders: &[PathBuf]) -> Listing {
    let paths = folders.iter().flat_map(|folder| files::walk(folder).unwrap_or_default());
    let describe = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        Some((path, metadata.len(), metadata.modified().ok()))
    };
    paths.filter(|path| matters(path)).filter_map(describe).collect()
}

fn matters(path: &Path) -> bool {
    let name = files::name(path);
    // Cargo writes the lock file as it builds.
    name != "Cargo.lock" && !BACKUPS.iter().any(|ending| name.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use testkit::Folder;

    #[test]
    fn each_way_of_saving_counts_once_and_backups_do_not() {
        let folder = Folder::new();
        let main = folder.write("src/main.rs", "");
        let mut saves = Saves::watch(std::slice::from_ref(&folder.path)).unwrap();
        let ways: [&dyn Fn(); 4] = [
            &|| fs::write(&main, "in place").unwrap(),
            &|| fs::rename(folder.write("src/main.rs.tmp", "renamed"), &main).unwrap(),
            &|| fs::remove_file(&main).and_then(|()| fs::write(&main, "made again")).unwrap(),
            &|| drop(folder.write("art/new/ship.png", "a new folder")),
        ];
        for save in ways {
            save();
            assert!(saves.within(Duration::from_secs(20)).unwrap());
            for name in ["src/.main.rs.swp", "src/main.rs~", "Cargo.lock"] {
                folder.write(name, fs::read(&main).unwrap());
            }
            assert!(!saves.within(5 * QUIET).unwrap());
        }
    }
}
