//! The files of a run that is handed over: the session's link, and where the window was.

use crate::desktop::files::Output;
use crate::desktop::window::Placement;
use crate::session::Link;
use crate::timeline::Programs;
use anyhow::Result;
use std::path::Path;

const LINK: &str = "link";
const WINDOW: &str = "window";
/// Between the names and the values. A replay never has it.
const SEPARATOR: &str = "\0";

pub fn save_link(folder: &Path, link: &Link) -> Result<()> {
    let texts: Vec<_> = link.fields().into_iter().flat_map(|(name, value)| [name, value]).collect();
    Output::save(&folder.join(LINK), texts.join(SEPARATOR).as_bytes())
}

/// Nothing, if this is the first program of the watch.
pub fn load_link(folder: &Path, programs: Programs) -> Result<Option<Link>> {
    if !folder.join(LINK).exists() {
        return Ok(None);
    }
    let text = std::fs::read_to_string(folder.join(LINK))?;
    let mut texts = text.split(SEPARATOR).map(String::from);
    let fields: Vec<_> = std::iter::from_fn(|| texts.next().zip(texts.next())).collect();
    Link::read(&fields, programs).map(Some)
}

pub fn save_placement(folder: &Path, placement: Placement) -> Result<()> {
    let numbers = placement.to_numbers().map(|number| number.to_string());
    Output::save(&folder.join(WINDOW), numbers.join(SEPARATOR).as_bytes())
}

/// A program that was stuck from the start has left none.
pub fn load_placement(folder: &Path) -> Option<Placement> {
    let text = std::fs::read_to_string(folder.join(WINDOW)).ok()?;
    Placement::from_numbers(&Vec::from_iter(text.split(SEPARATOR).flat_map(str::parse)))
}
