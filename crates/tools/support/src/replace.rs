//! Replaces a file whole or not at all, so that a failure leaves the older file as it was.
//!
//! `tempfile` would do a part of this, but it slows a student's first build: `docs/performance.md`.

use anyhow::{Context, Result, ensure};
use language::tr;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How the name of something half written starts.
pub const UNFINISHED: &str = ".unfinished-";
/// Windows: another program has the file open, or has locked a part of it.
const IN_USE: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
/// macOS, on a network drive: `ENOTTY` and `ENOTSUP`.
const CANNOT_SYNC: &[i32] = if cfg!(target_os = "macos") { &[25, 45] } else { &[] };
/// In milliseconds, before each further try.
const WAITS: [u64; 7] = [10, 20, 50, 100, 200, 500, 1000];

/// The drafts that are being written.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    NewFile::create(path)?.with(bytes)?.finish()
}

/// Writes to a draft beside the file, which takes the file's place on `finish`.
pub struct NewFile {
    writer: BufWriter<File>,
    path: PathBuf,
    /// A device or a pipe has none, since it must not be replaced.
    draft: Option<PathBuf>,
}

impl NewFile {
    pub fn create(path: &Path) -> Result<NewFile> {
        NewFile::like_the_old(path).with_context(|| cannot_write(path))
    }

    /// Other accounts on this computer cannot read it. It takes the place of whatever has its name.
    pub fn create_private(path: &Path) -> Result<NewFile> {
        let options = &mut File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
        NewFile::beside(path.into(), options).with_context(|| cannot_write(path))
    }

    fn like_the_old(path: &Path) -> Result<NewFile> {
        if is_stream(path) {
            let writer = BufWriter::new(File::create(path)?);
            return Ok(NewFile { writer, path: path.into(), draft: None });
        }
        let folder_like = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!path.is_dir() && !folder_like, tr!("it is a folder"));
        let old = fs::metadata(path).ok().map(|old| old.permissions());
        ensure!(old.as_ref().is_none_or(|old| !old.readonly()), tr!("it is read-only"));
        let new = NewFile::beside(real_path(path), &mut File::options())?;
        if let Some(old) = old {
            // Not every file system has permissions.
            new.writer.get_ref().set_permissions(old).ok();
        }
        Ok(new)
    }

    fn beside(path: PathBuf, options: &mut fs::OpenOptions) -> io::Result<NewFile> {
        let draft =
            path.with_file_name(format!("{UNFINISHED}{:x}", RandomState::new().hash_one(0)));
        let file = options.write(true).create_new(true).open(&draft)?;
        drafts().push(draft.clone());
        Ok(NewFile { writer: BufWriter::new(file), path, draft: Some(draft) })
    }

    /// Adds these bytes. A full disk is found now, and not in `finish`.
    pub fn with(mut self, bytes: &[u8]) -> Result<NewFile> {
        let written = self.write_all(bytes).and_then(|()| self.flush());
        written.with_context(|| cannot_write(&self.path))?;
        Ok(self)
    }

    pub fn finish(mut self) -> Result<()> {
        let mut finish = || {
            self.writer.flush()?;
            let Some(draft) = &self.draft else { return Ok(()) };
            sync(self.writer.get_ref())?;
            rename(draft, &self.path)
        };
        finish().with_context(|| cannot_write(&self.path))
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        if let Some(draft) = &self.draft {
            // After `finish` it is already gone.
            fs::remove_file(draft).ok();
            drafts().retain(|other| other != draft);
        }
    }
}

/// For a process that has to end while they are still being written.
pub fn remove_drafts() {
    for draft in drafts().drain(..) {
        fs::remove_file(draft).ok();
    }
}

/// Fails now if `path` could not be written later.
pub fn check(path: &Path) -> Result<()> {
    if is_stream(path) { Ok(()) } else { NewFile::create(path).map(drop) }
}

/// The one name of a file, which need not exist yet, with links followed.
pub fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}

pub fn cannot_write(path: &Path) -> String {
    tr!("cannot write {path}", path = path.display())
}

/// The new name outlasts a power cut.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    with_retries(|| fs::rename(from, to))?;
    // Windows cannot do this, and keeps a journal.
    File::open(to.with_file_name(".")).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Renames or removes a file, which a virus scanner or a sync tool may hold for a moment.
pub fn with_retries(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let kinds = [ErrorKind::PermissionDenied, ErrorKind::ResourceBusy];
    for wait in WAITS.map(Duration::from_millis) {
        match change() {
            Err(error) if is_one_of(&error, &kinds, IN_USE) => std::thread::sleep(wait),
            done => return done,
        }
    }
    change()
}

/// Waits until the file is on the disk, if it is on a disk that can tell.
pub fn sync(file: &File) -> io::Result<()> {
    let kinds = [ErrorKind::Unsupported, ErrorKind::InvalidInput];
    file.sync_all().or_else(|it| if is_one_of(&it, &kinds, CANNOT_SYNC) { Ok(()) } else { Err(it) })
}

fn is_one_of(error: &io::Error, kinds: &[ErrorKind], codes: &[i32]) -> bool {
    kinds.contains(&error.kind()) || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again() {
        use std::io::ErrorKind::{NotFound, PermissionDenied, ResourceBusy};
        let mut errors = vec![ResourceBusy, PermissionDenied];
        with_retries(|| errors.pop().map_or(Ok(()), |kind| Err(kind.into()))).unwrap();

        let mut errors = vec![NotFound];
        with_retries(|| errors.pop().map_or(Ok(()), |kind| Err(kind.into()))).unwrap_err();
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_synced_is_no_error() {
        let device = fs::File::create("/dev/null").unwrap();
        device.sync_all().unwrap_err();
        sync(&device).unwrap();
    }
}
