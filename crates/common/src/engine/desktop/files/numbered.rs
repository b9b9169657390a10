//! Saves under a name that is free.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use support::replace::cannot_write;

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
