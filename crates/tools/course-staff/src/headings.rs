//! The names by which a link reaches a page's headings.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A heading's anchor is made from the words that a reader sees in it. A repeat of one is numbered.
pub fn has_heading(page: &str, anchor: &str) -> bool {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => anchors.push(anchor_of(&words)),
            _ => {}
        }
    }
    let count = |wanted: &str| anchors.iter().filter(|it| *it == wanted).count();
    let is_a_repeat = |(name, number): (_, &str)| {
        number.parse().is_ok_and(|it: usize| (1..count(name)).contains(&it))
    };
    count(anchor) > 0 || anchor.rsplit_once('-').is_some_and(is_a_repeat)
}

/// As GitHub makes them.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
}
