//! One page of the site, as Markdown that is ready for mdBook, and the pieces to write one with.

use super::edition::Edition;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub struct Chapter {
    pub edition: Edition,
    /// Its HTML file, within its edition's folder.
    pub file: String,
    pub text: String,
    /// Whether the other edition has this page too.
    pub has_translation: bool,
    /// Those that the contents fold away under it.
    pub children: Vec<Chapter>,
}

impl Chapter {
    pub fn new(edition: Edition, file: &str) -> Chapter {
        let (text, children) = (String::new(), Vec::new());
        Chapter { edition, file: file.into(), text, has_translation: true, children }
    }

    /// Adds a heading, a paragraph, or any other block.
    pub fn add(&mut self, block: impl AsRef<str>) {
        self.text += block.as_ref();
        self.text += "\n\n";
    }

    /// From this page to a URL that is given from the top of the site.
    pub fn relative_url(&self, url: &str) -> String {
        let depth = self.edition.folder().matches('/').count() + self.file.matches('/').count();
        "../".repeat(depth) + url
    }

    /// An HTML link to a URL that is given from the top of the site.
    pub fn link(&self, label: &str, url: &str) -> String {
        format!(r#"<a href="{}">{}</a>"#, escaped(&self.relative_url(url)), escaped(label))
    }

    /// The words of its first heading.
    pub fn title(&self) -> String {
        let heading = Parser::new_ext(&self.text, Options::ENABLE_HEADING_ATTRIBUTES)
            .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
            .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let words = heading.filter_map(|event| match event {
            Event::Text(words) | Event::Code(words) => Some(words.into_string()),
            _ => None,
        });
        Some(words.collect::<String>())
            .filter(|title| !title.is_empty())
            .unwrap_or(self.file.clone())
    }
}

/// Text that stays text in HTML.
pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html(&mut html, text).expect("a string can always grow");
    html
}

/// Text that stays text in Markdown.
pub fn literal(text: &str) -> String {
    let escape = |letter: char| letter.is_ascii_punctuation().then_some('\\');
    text.chars().flat_map(|letter| escape(letter).into_iter().chain([letter])).collect()
}

/// A block of code, in a fence that is longer than any inside it.
pub fn fenced(language: &str, code: &str) -> String {
    let longest = code.split(|letter| letter != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest + 3);
    format!("{fence}{language}\n{}\n{fence}", code.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_keeps_every_letter() {
        let mut chapter = Chapter::new(Edition::English, "a.html");
        chapter.add(format!("# {} `b_c` {{#id}}\n\n## Not this", literal("<a> *[1]* &amp;")));
        assert_eq!(chapter.title(), "<a> *[1]* &amp; b_c");
    }

    #[test]
    fn code_cannot_leave_its_fence() {
        let code = "```\n<script>\n````\n";
        let block = fenced("text", code);
        assert_eq!(Parser::new(&block).nth(1), Some(Event::Text(code.into())));
    }
}
