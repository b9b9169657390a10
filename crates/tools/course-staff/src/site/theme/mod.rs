//! What the site adds to mdBook's theme: styles, scripts, and the partials `head` and `header`.

use super::chapter::escaped;
use super::edition::Edition;
use super::players;
use anyhow::Result;
use course::files;
use language::tr;
use std::path::Path;
use tinyjson::JsonValue;

const FOLDER: &str = "crates/tools/course-staff/src/site/theme";
pub const STYLES: [&str; 2] = ["site.css", "print.css"];
/// In the order in which they run.
pub const SCRIPTS: [&str; 6] =
    ["menu.js", "players.js", "pictures.js", "place.js", "matching.js", "search.js"];

/// `book` is the folder of a book's sources.
pub fn write(root: &Path, book: &Path) -> Result<()> {
    for name in STYLES.iter().chain(&SCRIPTS) {
        files::copy(&root.join(FOLDER).join(name), &book.join(name))?;
    }
    files::copy(&root.join("assets/player.png"), &book.join("theme/favicon.png"))?;
    let header = [labels()?, search_button(), search_box(), bar_for_links()];
    files::write(&book.join("theme/header.hbs"), header.concat())
}

/// Gives each page its "Edit here" and its votes. Behind a proxy, the site may be in a folder.
pub fn add_classrooms_script(book: &Path, edition: Edition) -> Result<()> {
    let top =
        format!("./{{{{ path_to_root }}}}{}", "../".repeat(edition.folder().matches('/').count()));
    let script = format!(r#"<script type="module" src="{top}classroom/site/main.js"></script>"#);
    files::write(&book.join("theme/head.hbs"), script)
}

/// mdBook's own words, and the edition's, for `menu.js`.
fn labels() -> Result<String> {
    let labels = [
        ("Keyboard shortcuts", tr!("Keyboard shortcuts")),
        (
            "Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters",
            tr!("Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters"),
        ),
        ("Press <kbd>?</kbd> to show this help", tr!("Press <kbd>?</kbd> to show this help")),
        ("Press <kbd>Esc</kbd> to hide this help", tr!("Press <kbd>Esc</kbd> to hide this help")),
        ("Toggle Table of Contents", tr!("Toggle Table of Contents")),
        ("Table of contents", tr!("Table of contents")),
        ("Change theme", tr!("Change theme")),
        ("Themes", tr!("Themes")),
        ("Auto", tr!("Auto")),
        ("Light", tr!("Light")),
        ("Navy", tr!("Dark")),
        ("Page navigation", tr!("Page navigation")),
        ("Previous chapter", tr!("Previous chapter")),
        ("Next chapter", tr!("Next chapter")),
        ("Copy to clipboard", tr!("Copy to clipboard")),
        ("Copied!", tr!("Copied!")),
        ("Clipboard error!", tr!("Clipboard error!")),
    ];
    let pairs =
        labels.map(|(theirs, ours)| JsonValue::Array(vec![theirs.to_string().into(), ours.into()]));
    let json = escaped(&JsonValue::Array(pairs.into()).stringify()?);
    Ok(format!(r#"<template id="labels" data-labels="{json}"></template>"#))
}

fn search_button() -> String {
    let label = tr!("Search (/)");
    let icon = r#"{{fa "solid" "magnifying-glass"}}"#;
    format!(
        r#"<button id="open-search" class="icon-button" type="button" title="{label}"
             aria-label="{label}">{icon}</button>"#
    )
}

fn search_box() -> String {
    let label = tr!("Search the course");
    let close = tr!("Close");
    let nothing = tr!("No page has all of those words.");
    let hidden = tr!("It is in a hidden answer or hint.");
    let top = "{{ path_to_root }}";
    format!(
        r#"<dialog id="search-box" aria-label="{label}" data-top="{top}" data-hidden="{hidden}">
             <form method="dialog">
               <input type="search" aria-label="{label}" placeholder="{label}" autocomplete="off">
               <button type="button">{close}</button>
             </form>
             <p role="status" hidden>{nothing}</p>
             <ol></ol>
           </dialog>"#
    )
}

fn bar_for_links() -> String {
    format!(r#"<template id="bar-for-links">{}</template>"#, players::empty_bar())
}
