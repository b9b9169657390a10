//! The files that a lesson reads and writes. Their formats are in `docs/reference.md`.

mod high_score;
mod output;
mod picture;
mod replay;
mod trace;

pub use high_score::HighScore;
pub use output::{Output, save_numbered};
pub use picture::{Film, png};
pub use replay::{Event, Replay};
pub use trace::Trace;

use anyhow::{Result, anyhow, ensure};
use serde::de::{Error, Unexpected, Visitor};
use std::io::Read;
use std::path::Path;

/// The size of the largest file that is read or recorded.
const MOST_BYTES: usize = 8_000_000;

/// Reads a TOML file in which letter case does not matter.
pub fn read_toml<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    parse_toml(&read_text(path)?)
}

/// A no-break space, a curly quote or a full-width comma looks right, so the error points it out.
fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let at = error.span().map_or(text.len(), |span| span.start);
        let start = text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
        let mut line = text[start..].chars().take_while(|letter| !"\n#".contains(*letter));
        match line.find(|letter| !letter.is_ascii()) {
            Some(odd) => anyhow!(
                "{error}That line has `{odd}` (U+{:04X}). Type plain spaces, quotes and commas",
                u32::from(odd)
            ),
            None => error.into(),
        }
    })
}

fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "it is over the limit of {} MB", MOST_BYTES / 1_000_000);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.to_ascii_lowercase())
}

/// A whole number that is not negative, which may be written `2` or `2.0`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Whole(pub u64);

impl<'de> serde::Deserialize<'de> for Whole {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Whole, D::Error> {
        source.deserialize_any(Whole(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Whole;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a whole number from 0 to {}", i64::MAX)
    }

    fn visit_i64<E: Error>(self, n: i64) -> Result<Whole, E> {
        u64::try_from(n).map(Whole).map_err(|_| E::invalid_value(Unexpected::Signed(n), &self))
    }

    fn visit_f64<E: Error>(self, n: f64) -> Result<Whole, E> {
        // From 2⁵³ up, the number read may not be the number written.
        let exact = n.fract() == 0.0 && (0.0..9_007_199_254_740_992.0).contains(&n);
        let error = || E::invalid_value(Unexpected::Float(n), &self);
        exact.then_some(Whole(n as u64)).ok_or_else(error)
    }
}

/// Refuses a file in any format but 1. Only `format` is looked at, since a newer format may have
/// other fields, and "unknown field" would be the wrong thing to say about it.
fn check_format(text: &str) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: Whole,
    }

    if let Ok(Versioned { format: Whole(format) }) = toml::from_str(text) {
        ensure!(format == 1, "it is in format {format}, and this program reads format 1");
    }
    Ok(())
}
