//! Ace, the classroom's editor. mdBook carries it, and writes it out with any editable book.

use anyhow::Result;
use course::files;
use mdbook_driver::MDBook;
use std::path::Path;

const SETTINGS: &str = "[output.html]\nhash-files = false\nplayground.editable = true\n";
const FILES: [&str; 4] = ["ace.js", "mode-rust.js", "theme-dawn.js", "theme-tomorrow_night.js"];

pub fn write(root: &Path, folder: &Path) -> Result<()> {
    let scratch = files::scratch(root)?;
    let book = scratch.path();
    MDBook::init(book).build()?;
    files::write(&book.join("book.toml"), SETTINGS)?;
    MDBook::load(book)?.build()?;
    FILES.iter().try_for_each(|name| files::copy(&book.join("book").join(name), &folder.join(name)))
}
