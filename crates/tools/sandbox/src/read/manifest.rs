//! Refuses a `Cargo.toml` that would need cargo.

use super::paths::CRATE_FOLDER;
use crate::problem::{Problem, Rejection};
use course::build::{NeedsCargo, PlainCrate};
use language::with_causes;
use std::path::Path;

pub const MANIFEST: &str = "Cargo.toml";
const USUAL_NAME: &str = "game";
const LONGEST_NAME: usize = 64;

/// A crate needs no manifest.
pub fn read(text: Option<&str>, is_used: &dyn Fn(&str) -> bool) -> Result<PlainCrate, Rejection> {
    let folder = Path::new(CRATE_FOLDER);
    let Some(text) = text else { return Ok(PlainCrate::new(USUAL_NAME, folder)) };
    let read =
        support::toml::read(text, |table| Ok(PlainCrate::from_manifest(table, folder, is_used)));
    let read =
        read.map_err(|error| Rejection::Unusable(Problem::new(MANIFEST, 1, with_causes(&error))))?;
    let mut plain = read.map_err(|NeedsCargo { key, why }| {
        let has_key = |line: &str| line.split(['=', '#']).next().unwrap_or(line).contains(&key);
        let line = text.lines().position(has_key).unwrap_or(0) + 1;
        Rejection::Refused(Problem::new(MANIFEST, line, why))
    })?;
    if !is_usable(&plain.crate_name()) {
        plain.name = USUAL_NAME.into();
    }
    Ok(plain)
}

/// It goes on the compiler's command line, beside the names of our own libraries.
fn is_usable(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && name.len() <= LONGEST_NAME
        && !["common", "std", "core", "sandbox_printing"].contains(&name)
}
