//! Writes a file whole or not at all, so that a failure leaves the older file as it was.

use super::disk;
use anyhow::{Context, Result, ensure};
use language::tr;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every draft that has been begun.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes to a draft beside the file, which takes the file's place on `finish`.
pub struct Output {
    writer: BufWriter<File>,
    path: PathBuf,
    draft: Option<PathBuf>,
}

impl Output {
    pub fn create(path: &Path) -> Result<Output> {
        Output::try_create(path).with_context(|| cannot_write(path))
    }

    fn try_create(path: &Path) -> Result<Output> {
        if is_stream(path) {
            // A device or a pipe must not be replaced.
            let writer = BufWriter::new(File::create(path)?);
            return Ok(Output { writer, path: path.into(), draft: None });
        }
        let folder_like = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!path.is_dir() && !folder_like, tr!("it is a folder"));
        let old = fs::metadata(path).ok().map(|old| old.permissions());
        ensure!(old.as_ref().is_none_or(|old| !old.readonly()), tr!("it is read-only"));

        let path = Output::real_path(path);
        let mut draft = path.clone();
        draft.as_mut_os_string().push(format!(".{}.part", std::process::id()));
        let file = File::create(&draft)?;
        drafts().push(draft.clone());
        if let Some(old) = old {
            // Not every file system has permissions.
            file.set_permissions(old).ok();
        }
        Ok(Output { writer: BufWriter::new(file), path, draft: Some(draft) })
    }

    /// For a process that has to end while they are still being written.
    pub fn remove_temporary_files() {
        for draft in drafts().drain(..) {
            fs::remove_file(draft).ok();
        }
    }

    /// Fails now if `path` could not be written later.
    pub fn check(path: &Path) -> Result<()> {
        if is_stream(path) { Ok(()) } else { Output::create(path).map(drop) }
    }

    /// The one name of a file, which need not exist yet, with links followed.
    pub fn real_path(path: &Path) -> PathBuf {
        let in_real_folder = || {
            let path = std::path::absolute(path).ok()?;
            Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
    }

    pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Output::create(path)?;
        output.write_all(bytes).with_context(|| cannot_write(path))?;
        output.finish()
    }

    pub fn finish(mut self) -> Result<()> {
        let mut finish = || {
            self.writer.flush()?;
            if let Some(draft) = &self.draft {
                disk::sync(self.writer.get_ref())?;
                disk::with_retries(|| fs::rename(draft, &self.path))?;
            }
            io::Result::Ok(())
        };
        finish().with_context(|| cannot_write(&self.path))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some(draft) = &self.draft {
            // After `finish` it is already gone.
            fs::remove_file(draft).ok();
        }
    }
}

pub fn cannot_write(path: &Path) -> String {
    tr!("cannot write {path}", path = path.display())
}

fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Saves each (extension, bytes) as `STEM-N.extension`, with the first N that overwrites nothing.
pub fn save_numbered(folder: &Path, stem: &str, files: &[(&str, &[u8])]) -> Result<Vec<PathBuf>> {
    let mut number = 0;
    loop {
        number += 1;
        let name = |(extension, _): &(&str, _)| folder.join(format!("{stem}-{number}.{extension}"));
        let paths: Vec<_> = files.iter().map(name).collect();
        if paths.iter().any(|path| path.symlink_metadata().is_ok()) {
            continue;
        }
        let save = |(path, (_, bytes)): (&PathBuf, &(&str, &[u8]))| {
            File::create_new(path)?.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
        };
        match paths.iter().zip(files).try_for_each(save) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            result => return result.with_context(|| cannot_write(&paths[0])).map(|()| paths),
        }
    }
}
