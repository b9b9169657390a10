//! Cuts a page into sections, and finds what each says and what it asks for.

use super::markdown::{RECORD, events};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};
use std::ops::Range;

/// The directives that fill in all as far as `<!-- end -->`.
const FILL_TO_END: [&str; 2] = ["exercises", "demo"];
/// The directives that fill in the fenced block after them.
const FILL_A_BLOCK: [&str; 6] = ["code", "diff", "file", "output", "error", "verdict"];

/// A heading, and all as far as the next one. What directives fill in is no part of it.
#[derive(Debug)]
pub struct Section {
    pub level: HeadingLevel,
    pub heading: String,
    /// Where it starts in the page.
    pub offset: usize,
    /// Its directives, pictures, measures and commands: what is the same in every language.
    pub fixtures: Vec<String>,
    words: String,
}

impl Section {
    /// It changes with the words, and not with the places where their lines break.
    pub fn fingerprint(&self) -> String {
        let mut sum = flate2::Crc::new();
        sum.update(language::catalogue::on_one_line(&self.words).as_bytes());
        format!("{:08x}", sum.sum())
    }

    fn take_in(&mut self, event: &Event, source: &str) {
        match event {
            Event::Code(code) if code.starts_with("cargo run -p ") => {
                self.fixtures.push(code.to_string());
                self.words += code;
            }
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.words += text;
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "sh" => {
                let lines = source.lines().filter_map(|line| line.split('#').next()).map(str::trim);
                let commands = lines.filter(|line| !line.is_empty() && !line.starts_with("```"));
                self.fixtures.extend(commands.map(language::catalogue::on_one_line));
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.fixtures.push(file_name(dest_url).into());
            }
            Event::Start(Tag::Link { dest_url, title, .. }) if is_measure(title) => {
                self.fixtures.push(format!("{} \"{title}\"", file_name(dest_url)));
            }
            Event::Start(Tag::Link { dest_url, .. }) => self.words += dest_url,
            _ => self.words.push(' '),
        }
    }
}

pub fn sections(page: &str) -> Vec<Section> {
    let events = events(page);
    let mut sections: Vec<Section> = Vec::new();
    let mut filled_in = 0..0;
    for (index, (event, range)) in events.iter().enumerate() {
        if filled_in.contains(&range.start) {
            continue;
        }
        let source = &page[range.clone()];
        if let Event::Start(Tag::Heading { level, .. }) = *event {
            let heading = source.trim_start_matches('#').trim().into();
            let (fixtures, words) = Default::default();
            sections.push(Section { level, heading, offset: range.start, fixtures, words });
        }
        let Some(section) = sections.last_mut() else { continue };
        section.take_in(event, source);
        match event {
            Event::Start(Tag::HtmlBlock) if source.starts_with("<!--") => {
                let verb = source["<!--".len()..].split_whitespace().next().unwrap_or_default();
                if verb != RECORD {
                    section.fixtures.push(source.trim().into());
                }
                filled_in = range.end..end_of_filling(page, verb, range.end, &events[index..]);
            }
            Event::Start(Tag::Link { title, .. }) if is_measure(title) => {
                filled_in = events[index + 1].1.clone();
            }
            _ => {}
        }
    }
    sections
}

/// Where the text that a directive fills in ends, if the directive itself ends at `start`.
fn end_of_filling(page: &str, verb: &str, start: usize, events: &[(Event, Range<usize>)]) -> usize {
    if FILL_TO_END.contains(&verb) {
        return start + page[start..].find("<!-- end -->").unwrap_or(0);
    }
    let block = events.iter().find(|(_, range)| range.start >= start);
    block.filter(|_| FILL_A_BLOCK.contains(&verb)).map_or(start, |(_, block)| block.end)
}

fn is_measure(title: &str) -> bool {
    title.starts_with("measure ")
}

/// A Chinese page is one folder deeper, so only the last part of its link is the same.
fn file_name(link: &str) -> &str {
    link.rsplit('/').next().unwrap_or(link)
}
