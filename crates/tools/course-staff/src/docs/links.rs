//! Checks that a page's links within the repository lead somewhere.

use super::markdown::events;
use super::page::Page;
use anyhow::{Result, anyhow, ensure};
use course::files;
use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};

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
        let anchors = anchors(&files::read(&path)?);
        ensure!(anchors.iter().any(|found| found == anchor), "the link {link} leads to no heading");
    }
    Ok(())
}

/// One for each heading, from the words that a reader sees in it.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for (event, _) in events(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => anchors.push(anchor_of(&words)),
            _ => {}
        }
    }
    anchors
}

/// As GitHub makes them.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
}
