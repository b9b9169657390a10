//! Converts the pictures and sounds that people download or record to the PNG and WAV of `common`.
//!
//! The decoders are here, and built on demand, so that they add nothing to the first build.

mod names;
mod picture;
mod sound;
mod wav;

pub use names::{FOLDER, Kind};

use anyhow::{Context, Result, anyhow, ensure};
use language::tr;
use std::path::Path;

const MOST_MEGABYTES: usize = 50;
/// The largest file that is converted.
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;

#[derive(Debug)]
pub struct Converted {
    pub kind: Kind,
    /// A name that is safe on every system: lower-case letters, digits, `_`, and the extension.
    pub file_name: String,
    pub bytes: Vec<u8>,
    /// What was changed apart from the format, in the reader's language.
    pub notes: Vec<String>,
}

/// Converts a file of any name. Its bytes decide what it is, and an error names it.
pub fn convert(file_name: &str, bytes: &[u8]) -> Result<Converted> {
    // A decoder may panic on a damaged file.
    let converted = std::panic::catch_unwind(|| try_convert(file_name, bytes));
    let converted = converted.unwrap_or_else(|_| Err(anyhow!(tr!("it is damaged"))));
    converted.with_context(|| tr!("cannot add {file_name}", file_name))
}

fn try_convert(file_name: &str, bytes: &[u8]) -> Result<Converted> {
    ensure!(!bytes.is_empty(), tr!("it is empty"));
    ensure!(
        bytes.len() <= MOST_BYTES,
        tr!("it is over the limit of {megabytes} MB", megabytes = MOST_MEGABYTES)
    );
    let mut notes = Vec::new();
    let (kind, bytes) = if infer::is_image(bytes) {
        (Kind::Image, picture::to_png(bytes, &mut notes)?)
    } else {
        (Kind::Sound, wav::encode(sound::decode(bytes)?, &mut notes))
    };
    Ok(Converted { kind, file_name: names::safe_name(file_name, kind), bytes, notes })
}

impl Converted {
    /// Saves it, and returns the name that it was given. If a different file has its name already,
    /// it gets a number: `hero_2.png`.
    pub fn save_in(&self, folder: &Path) -> Result<String> {
        names::save_as_new(folder, &self.file_name, &self.bytes)
    }
}
