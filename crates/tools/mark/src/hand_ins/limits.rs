//! The most that one student may hand in. What cargo builds and hidden files do not count.

use anyhow::{Result, ensure};
use language::tr;

const MEGABYTE: u64 = 1_000_000;

const MOST_MEGABYTES: u64 = 200;
/// A zip inside a zip has to be unpacked whole, with any `target` folder that is in it.
const MOST_INNER_ZIP_MEGABYTES: u64 = 1000;
const MOST_FILES: usize = 10_000;
const MOST_CRATES: usize = 200;
const DEEPEST_FOLDER: usize = 30;
const DEEPEST_ZIP: usize = 4;

/// What has been counted in one hand-in so far. Each method fails once a limit is passed.
#[derive(Default)]
pub struct Totals {
    files: usize,
    bytes: u64,
    inner_zip_bytes: u64,
}

impl Totals {
    pub fn add_file(&mut self, path: &str, bytes: u64) -> Result<()> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.files <= MOST_FILES, tr!("it has more than {MOST_FILES} files", MOST_FILES));
        ensure!(
            self.bytes <= MOST_MEGABYTES * MEGABYTE,
            tr!("it is larger than {MOST_MEGABYTES} MB when unpacked", MOST_MEGABYTES)
        );
        ensure!(
            path.matches('/').count() <= DEEPEST_FOLDER,
            tr!("its folders are more than {DEEPEST_FOLDER} deep", DEEPEST_FOLDER)
        );
        Ok(())
    }

    pub fn add_inner_zip(&mut self, bytes: u64) -> Result<()> {
        self.inner_zip_bytes = self.inner_zip_bytes.saturating_add(bytes);
        ensure!(
            can_unpack(self.inner_zip_bytes),
            tr!(
                "the zips inside its zips are larger than {MOST_INNER_ZIP_MEGABYTES} MB",
                MOST_INNER_ZIP_MEGABYTES
            )
        );
        Ok(())
    }
}

/// Whether zips of this size may be copied out of the zips that they are in.
pub fn can_unpack(bytes: u64) -> bool {
    bytes <= MOST_INNER_ZIP_MEGABYTES * MEGABYTE
}

pub fn check_zip_depth(depth: usize) -> Result<()> {
    ensure!(depth <= DEEPEST_ZIP, tr!("its zips are more than {DEEPEST_ZIP} deep", DEEPEST_ZIP));
    Ok(())
}

pub fn check_crate_count(count: usize) -> Result<()> {
    ensure!(count <= MOST_CRATES, tr!("it has more than {MOST_CRATES} crates", MOST_CRATES));
    Ok(())
}
