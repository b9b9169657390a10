//! Turns mdBook's own theme into the site's: our styles and scripts, and its labels in Chinese.

use super::edition::Edition;
use super::players;
use anyhow::{Result, ensure};
use course::files;
use std::path::Path;

const FOLDER: &str = "crates/tools/course-staff/src/site/theme";
const OUR_FILES: [&str; 4] = ["site.css", "players.js", "place.js", "search.js"];

/// In mdBook's page.
const PAGE_LABELS: [(&str, &str); 13] = [
    ("Keyboard shortcuts", "快捷键"),
    (
        "Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters",
        "按 <kbd>←</kbd> 或 <kbd>→</kbd> 翻页",
    ),
    ("Press <kbd>?</kbd> to show this help", "按 <kbd>?</kbd> 显示本帮助"),
    ("Press <kbd>Esc</kbd> to hide this help", "按 <kbd>Esc</kbd> 关闭本帮助"),
    ("Toggle Table of Contents", "显示或隐藏目录"),
    ("Table of contents", "目录"),
    ("Change theme", "更换主题"),
    ("\"Themes\"", "\"主题\""),
    (">Auto<", ">跟随系统<"),
    (">Light<", ">浅色<"),
    ("Page navigation", "翻页"),
    ("Previous chapter", "上一页"),
    ("Next chapter", "下一页"),
];

/// In mdBook's script.
const SCRIPT_LABELS: [(&str, &str); 3] = [
    ("'Copy to clipboard'", "'复制'"),
    ("'Copied!'", "'已复制'"),
    ("'Clipboard error!'", "'无法复制'"),
];

/// `book` is the folder to which mdBook has copied its theme.
pub fn adapt(root: &Path, book: &Path, edition: Edition) -> Result<()> {
    for name in OUR_FILES {
        files::copy(&root.join(FOLDER).join(name), &book.join(name))?;
    }
    files::copy(&root.join("assets/player.png"), &book.join("theme/favicon.png"))?;
    std::fs::remove_file(book.join("theme/favicon.svg"))?;

    let page = book.join("theme/index.hbs");
    let (title, content) = (r#"<h1 class="menu-title">"#, r#"<div id="mdbook-content""#);
    let additions = [
        (title, &*(search_button(edition) + title)),
        (content, &*(search_box(edition) + &bar_for_links(edition) + content)),
        (">Navy<", edition.choose(">Dark<", ">深色<")),
    ];
    replace(&page, &additions)?;
    if edition == Edition::Chinese {
        replace(&page, &PAGE_LABELS)?;
        replace(&book.join("theme/book.js"), &SCRIPT_LABELS)?;
    }
    Ok(())
}

fn replace(path: &Path, changes: &[(&str, &str)]) -> Result<()> {
    let mut text = files::read(path)?;
    for (old, new) in changes {
        ensure!(text.contains(old), "mdBook's {} no longer has `{old}`", files::name(path));
        text = text.replace(old, new);
    }
    files::write(path, text)
}

fn search_button(edition: Edition) -> String {
    let label = edition.choose("Search (/)", "搜索（/）");
    let icon = r#"{{fa "solid" "magnifying-glass"}}"#;
    format!(
        r#"<button id="open-search" class="icon-button" type="button" title="{label}"
             aria-label="{label}">{icon}</button>"#
    )
}

fn search_box(edition: Edition) -> String {
    let label = edition.choose("Search the course", "搜索本课程");
    let close = edition.choose("Close", "关闭");
    let nothing = edition.choose("No page has all of those words.", "没有找到包含这些词的页面。");
    let hidden =
        edition.choose("It is in a hidden answer or hint.", "它在折叠起来的答案或提示里。");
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

fn bar_for_links(edition: Edition) -> String {
    format!(r#"<template id="bar-for-links">{}</template>"#, players::empty_bar(edition))
}
