//! Which files of a crate a student may write: its sources and its assets, and nothing else.

use super::names;
use crate::refusal;
use anyhow::{Result, ensure};
use language::{shortened, tr};

pub const MAIN: &str = "src/main.rs";

const LONGEST_PATH: usize = 100;
const MOST_PARTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    /// A picture or a sound.
    Asset,
}

/// Nothing, if it is not the student's to write.
pub fn kind_of(path: &str) -> Option<Kind> {
    let (stem, extension) = path.rsplit_once('.')?;
    let parts: Vec<_> = stem.split('/').collect();
    let is_plain = |part: &&str| {
        let is_allowed = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
        !part.is_empty() && part.chars().all(is_allowed) && !names::is_a_device(part)
    };
    let fits = path.len() <= LONGEST_PATH && (2..=MOST_PARTS).contains(&parts.len());
    let kind = match (parts[0], extension) {
        ("src", "rs") | ("src" | "assets", "txt" | "csv") => Kind::Text,
        ("src" | "assets", "png" | "wav") => Kind::Asset,
        _ => return None,
    };
    (fits && parts.iter().all(is_plain)).then_some(kind)
}

pub fn check_text(path: &str) -> Result<()> {
    ensure!(
        kind_of(path) == Some(Kind::Text),
        refusal::invalid(tr!(
            "`{path}` cannot be written. Use a name such as `src/enemy.rs` or `src/level.txt`.",
            path = shortened(path)
        ))
    );
    Ok(())
}

/// Fails if Windows or macOS would take two of the files, or two of their folders, for one.
pub fn check_they_differ(paths: &[&str]) -> Result<()> {
    for (index, one) in paths.iter().enumerate() {
        for other in &paths[..index] {
            let first_difference = one.split('/').zip(other.split('/')).find(|(a, b)| a != b);
            ensure!(
                !first_difference.is_some_and(|(a, b)| names::is_same(a, b)),
                refusal::invalid(tr!("`{one}` and `{other}` differ only in case.", one, other))
            );
        }
    }
    Ok(())
}
