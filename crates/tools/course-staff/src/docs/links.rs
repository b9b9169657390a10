//! Checks that a page's links within the repository lead somewhere.

use super::page::Page;
use crate::headings::has_heading;
use anyhow::{Result, anyhow, ensure};
use course::files;
use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag};

pub fn check(page: &mut Page) {
    let text = page.text.clone();
    let mut undefined = Vec::new();
    let note = |link: BrokenLink| {
        if link.link_type == LinkType::Reference {
            undefined
                .push((link.span.start, anyhow!("the link `{}` is not defined", link.reference)));
        }
        None
    };
    let parser = Parser::new_with_broken_link_callback(&text, Options::ENABLE_TABLES, Some(note));
    for (event, range) in parser.into_offset_iter() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains("://")
            && let Err(error) = follow(page, &dest_url)
        {
            page.complain(range.start, error);
        }
    }
    for (offset, error) in undefined {
        page.complain(offset, error);
    }
}

fn follow(page: &Page, link: &str) -> Result<()> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { page.path.clone() } else { page.beside(file) };
    ensure!(path.exists(), "the link {link} leads to no file");
    if !anchor.is_empty() {
        ensure!(has_heading(&files::read(&path)?, anchor), "the link {link} leads to no heading");
    }
    Ok(())
}
