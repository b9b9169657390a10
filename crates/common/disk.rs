//! What it takes to replace a file on a network drive, or under a virus scanner.
//!
//! `common` and `cargo course` share this file.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::time::Duration;

/// Windows: another program has the file open, or has locked a part of it.
const IN_USE: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
/// macOS: `ENOTTY` and `ENOTSUP`.
const CANNOT_SYNC: &[i32] = if cfg!(target_os = "macos") { &[25, 45] } else { &[] };
/// In milliseconds, before each further try.
const WAITS: [u64; 7] = [10, 20, 50, 100, 200, 500, 1000];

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
