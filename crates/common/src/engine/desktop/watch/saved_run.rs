//! The files of a run that is handed over: the session's link, and where the window was.

use crate::Rect;
use crate::engine::desktop::placement::Placement;
use crate::engine::session::Start;
use crate::engine::timeline::Programs;
use anyhow::Result;
use std::path::Path;
use support::replace;
use support::toml::{self, Value};

const LINK: &str = "link";
const WINDOW: &str = "window";
/// Between the names and the values. A replay never has it.
const SEPARATOR: &str = "\0";

pub fn save_start(folder: &Path, start: &Start) -> Result<()> {
    let texts: Vec<_> =
        start.to_link().into_iter().flat_map(|(name, value)| [name, value]).collect();
    replace::write(&folder.join(LINK), texts.join(SEPARATOR).as_bytes())
}

/// Nothing, if this is the first program of the watch.
pub fn load_start(folder: &Path, programs: Programs) -> Result<Option<Start>> {
    if !folder.join(LINK).exists() {
        return Ok(None);
    }
    let text = std::fs::read_to_string(folder.join(LINK))?;
    let mut texts = text.split(SEPARATOR).map(String::from);
    let fields: Vec<_> = std::iter::from_fn(|| texts.next().zip(texts.next())).collect();
    Start::from_link(&fields, programs).map(Some)
}

pub fn save_placement(folder: &Path, placement: Placement) -> Result<()> {
    let Placement { area, maximised, full_screen } = placement;
    let (x, y, width, height) = area.into();
    let text = format!(
        "x = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n\
         maximised = {maximised}\nfull_screen = {full_screen}\n"
    );
    replace::write(&folder.join(WINDOW), text.as_bytes())
}

/// A program that was stuck from the start has left none.
pub fn load_placement(folder: &Path) -> Option<Placement> {
    let read = |file: Value| {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|it| file.needed(it)?.number());
        Ok(Placement {
            area: Rect::new(x? as i32, y? as i32, width? as u32, height? as u32),
            maximised: file.needed("maximised")?.switch()?,
            full_screen: file.needed("full_screen")?.switch()?,
        })
    };
    toml::read(&std::fs::read_to_string(folder.join(WINDOW)).ok()?, read).ok()
}
