//! The high score, kept in the browser's `localStorage` as a plain number.

use super::imports;
use anyhow::{Context, Result, ensure};
use language::tr;

fn key(program: &str) -> String {
    format!("how-games-move/{program}")
}

pub fn read(program: &str) -> Result<u32> {
    imports::load(&key(program));
    let Some(text) = imports::take_text() else { return Ok(0) };
    text.parse().ok().with_context(|| tr!("the saved high score cannot be read, and is left alone"))
}

/// Another tab may have done better since this one opened.
pub fn keep(program: &str, score: u32) -> Result<()> {
    let is_kept = score <= read(program)? || imports::store(&key(program), &score.to_string());
    ensure!(is_kept, tr!("this browser does not let the page save the high score"));
    Ok(())
}
