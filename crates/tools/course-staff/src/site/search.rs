//! The text that `theme/search.js` looks through.
//!
//! mdBook's own search splits words at spaces, and so finds no Chinese. It would also show the
//! answers to predictions among its results.

use super::chapter::Chapter;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use tinyjson::JsonValue;

/// A heading, and all that follows it as far as the next.
#[derive(Default)]
struct Section {
    heading: String,
    text: String,
    /// What is inside `<details>`. It is searched, and never quoted.
    hidden: String,
}

/// A script, since a page from `file://` may read no other kind of file.
pub fn script<'a>(chapters: impl Iterator<Item = &'a Chapter>) -> anyhow::Result<String> {
    let mut entries = Vec::<JsonValue>::new();
    for chapter in chapters {
        let title = chapter.title();
        for (number, Section { heading, text, hidden }) in
            sections(&chapter.text).iter().enumerate()
        {
            let address = format!("{}?section={number}", chapter.file);
            let parts = [&address, &title, heading, text, hidden];
            let parts =
                parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ").into());
            entries.push(Vec::from(parts).into());
        }
    }
    Ok(format!("window.sections = {};\n", JsonValue::from(entries).stringify()?))
}

fn sections(markdown: &str) -> Vec<Section> {
    let mut sections = Vec::<Section>::new();
    let (mut is_heading, mut open_details) = (false, 0_usize);
    let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
    for event in Parser::new_ext(markdown, options) {
        let words = match &event {
            Event::Start(Tag::Heading { .. }) => {
                is_heading = true;
                sections.push(Section::default());
                continue;
            }
            Event::End(TagEnd::Heading(_)) => {
                is_heading = false;
                continue;
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                open_details += html.matches("<details").count();
                open_details = open_details.saturating_sub(html.matches("</details").count());
                continue;
            }
            Event::Text(words) | Event::Code(words) => &**words,
            Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::TableCell | TagEnd::Item) => {
                " "
            }
            _ => continue,
        };
        match sections.last_mut() {
            Some(section) if open_details > 0 => section.hidden += words,
            Some(section) if is_heading => section.heading += words,
            Some(section) => section.text += words,
            None => {}
        }
    }
    sections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_kept_apart() {
        let page = "# One\n\nHow **high**?\n\n<details><summary>Answer</summary>\n\n110 px.\n\n\
                    </details>\n\nNext.\n\n## `two`";
        let found = sections(page);
        let found: Vec<_> = found.iter().map(|it| [&it.heading, &it.text, &it.hidden]).collect();
        assert_eq!(found, [["One", "How high? Next. ", "110 px. "], ["two", "", ""]]);
    }
}
