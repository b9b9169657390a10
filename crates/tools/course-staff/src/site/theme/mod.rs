//! Turns mdBook's own theme into the site's: our styles and scripts, and its labels translated.

use super::players;
use anyhow::{Result, ensure};
use course::files;
use language::tr;
use std::path::Path;

const FOLDER: &str = "crates/tools/course-staff/src/site/theme";
pub const STYLES: [&str; 2] = ["site.css", "print.css"];
/// In the order in which they run.
pub const SCRIPTS: [&str; 5] =
    ["players.js", "pictures.js", "place.js", "matching.js", "search.js"];

/// `book` is the folder to which mdBook has copied its theme.
pub fn adapt(root: &Path, book: &Path) -> Result<()> {
    for name in STYLES.iter().chain(&SCRIPTS) {
        files::copy(&root.join(FOLDER).join(name), &book.join(name))?;
    }
    files::copy(&root.join("assets/player.png"), &book.join("theme/favicon.png"))?;
    std::fs::remove_file(book.join("theme/favicon.svg"))?;

    let page = book.join("theme/index.hbs");
    let (title, content) = (r#"<h1 class="menu-title">"#, r#"<div id="mdbook-content""#);
    let additions =
        [(title, search_button() + title), (content, search_box() + &bar_for_links() + content)];
    replace(&page, &additions)?;
    replace(&page, &labels_in_page())?;
    let script = book.join("theme/book.js");
    // This keeps a page out of the browser's cache, so that Back would start every player again.
    replace(&script, &[("window.onunload = function() { };", String::new())])?;
    replace(&script, &labels_in_script())
}

/// mdBook's words, and the edition's. A short one has its neighbours, so that it is found only once.
fn labels_in_page() -> [(&'static str, String); 14] {
    [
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
        ("\"Themes\"", format!("\"{}\"", tr!("Themes"))),
        (">Auto<", format!(">{}<", tr!("Auto"))),
        (">Light<", format!(">{}<", tr!("Light"))),
        (">Navy<", format!(">{}<", tr!("Dark"))),
        ("Page navigation", tr!("Page navigation")),
        ("Previous chapter", tr!("Previous chapter")),
        ("Next chapter", tr!("Next chapter")),
    ]
}

fn labels_in_script() -> [(&'static str, String); 3] {
    [
        ("Copy to clipboard", tr!("Copy to clipboard")),
        ("Copied!", tr!("Copied!")),
        ("Clipboard error!", tr!("Clipboard error!")),
    ]
}

fn replace(path: &Path, changes: &[(&str, String)]) -> Result<()> {
    let mut text = files::read(path)?;
    for (old, new) in changes {
        ensure!(text.contains(old), "mdBook's {} no longer has `{old}`", files::name(path));
        text = text.replace(old, new);
    }
    files::write(path, text)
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
