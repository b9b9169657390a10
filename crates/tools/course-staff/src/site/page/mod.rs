//! Rewrites a page of the repository for the site: its links lead there, and its runs can play.

mod blocks;
mod edits;
mod links;
mod state;

use super::chapter::Chapter;
use super::edition::Edition;
use super::marks;
use super::urls::{Site, file_of_page, file_that_shows};
use anyhow::{Context, Result};
use course::files;
use edits::Edits;
use language::tr;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use state::{Events, Page};
use std::ops::Range;

pub fn chapter(site: &mut Site, path: &str, edition: Edition) -> Result<Chapter> {
    let text = files::read(&site.catalog.root.join(path))?;
    Ok(rewritten(site, path, edition, &text))
}

/// `text` is what the file at `path` has, or would have.
pub fn rewritten(site: &mut Site, path: &str, edition: Edition, text: &str) -> Chapter {
    let mut chapter = Chapter::new(edition, &file_of_page(path).unwrap_or(file_that_shows(path)));
    if let Some(name) = path.strip_prefix(edition.docs()).filter(|_| path != edition.front_page()) {
        chapter.has_translation =
            site.catalog.root.join(edition.other().docs()).join(name).is_file();
    }
    let (edits, last_link, last_heading) = (Edits::of(text), 0..0, 0..0);
    let mut page = Page { site, path, text, chapter: &chapter, edits, last_link, last_heading };
    let events: Vec<_> = Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter().collect();
    for (index, (_, range)) in events.iter().enumerate() {
        if let Err(error) = rewrite_first(&mut page, &events[index..]) {
            let line = text[..range.start].matches('\n').count() + 1;
            page.site.problems.insert(format!("{path}:{line}: {error:#}"));
        }
    }
    if path == edition.front_page() {
        add_welcome(&mut page, &events);
    }
    chapter.text = page.edits.apply();
    chapter
}

fn rewrite_first(page: &mut Page, events: &Events) -> Result<()> {
    let (event, range) = &events[0];
    match event {
        Event::Start(Tag::Link { dest_url, title, .. }) => {
            page.last_link = range.clone();
            page.link(events, dest_url, title).with_context(|| format!("the link {dest_url}"))?;
        }
        Event::Start(Tag::Image { dest_url, .. }) => {
            page.image(events, dest_url).with_context(|| format!("the picture {dest_url}"))?;
        }
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "sh" => {
            page.commands(range)?;
        }
        Event::Code(code) => page.command_in_text(code, range)?,
        Event::Start(Tag::HtmlBlock) => page.directive(events)?,
        Event::Start(Tag::Heading { .. }) => page.last_heading = range.clone(),
        Event::Start(Tag::Paragraph) if is_prediction(&page.text[range.clone()]) => {
            page.edits.wrap(range, marks::PREDICTION, "</span>");
        }
        Event::SoftBreak => join_chinese_lines(page, range.start..events[1].1.start),
        _ => {}
    }
    Ok(())
}

fn is_prediction(paragraph: &str) -> bool {
    paragraph.strip_prefix("**").is_some_and(|bold| bold.starts_with(&tr!("Predict")))
}

/// Tells a reader of the front page what the site can do, after its first paragraph.
fn add_welcome(page: &mut Page, events: &Events) {
    let words = tr!(
        "In this book the lessons play in their pages, with nothing to install. Writing code of \
         your own still needs Rust, on your computer or on your teacher's."
    );
    let is_prose = |range: &Range<usize>| {
        let (before, from_here) = page.text.split_at(range.start);
        before.ends_with('\n') && from_here.starts_with(char::is_alphabetic)
    };
    let mut paragraphs = events.iter().filter(|(event, _)| *event == Event::Start(Tag::Paragraph));
    if let Some((_, first)) = paragraphs.find(|(_, range)| is_prose(range)) {
        page.add_note(first, &words);
    }
}

/// A browser shows the end of a line as a space, and Chinese has none between words.
fn join_chinese_lines(page: &mut Page, gap: Range<usize>) {
    let is_wide = |letter: char| letter >= '\u{2e80}';
    if page.text[..gap.start].ends_with(is_wide) && page.text[gap.end..].starts_with(is_wide) {
        page.edits.replace(gap, "");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use course::catalog::Catalog;

    /// The HTML of a lesson with this text, and its problems.
    fn shown(text: &str) -> (String, Vec<String>) {
        let catalog = Catalog::open(testkit::root()).unwrap();
        let mut site = Site::new(&catalog, false);
        let chapter = rewritten(&mut site, "docs/lessons/x.md", Edition::English, text);
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new(&chapter.text));
        (html, site.problems.into_iter().collect())
    }

    #[test]
    fn every_style_of_link_leads_into_the_site() {
        let links =
            "[*a*](../lab.md#limits) [a][lab] [lab] [![a](../../assets/ball.png)](../lab.md)";
        let (html, problems) = shown(&format!("{links}\n\n[lab]: ../lab.md#limits"));
        let expected = r#"<p><a href="../lab.html#limits"><em>a</em></a> <a href="../lab.html#limits">a</a> <a href="../lab.html#limits">lab</a> <a href="../lab.html"><img src="../files/assets/ball.png" alt="a" /></a></p>"#;
        assert_eq!((html.trim(), problems.len()), (expected, 0));
    }

    #[test]
    fn a_link_to_a_solution_is_only_words() {
        assert_eq!(shown("See [this](../solutions/double_jump.diff).").0, "<p>See this.</p>\n");
    }

    #[test]
    fn a_broken_link_is_named_with_its_line() {
        let problems = shown("Fine.\n\n[a](gone.md)").1;
        assert_eq!(problems, ["docs/lessons/x.md:3: the link gone.md: it leads to no file"]);
        let problems = shown("[a](../lab.md#gone)").1;
        assert_eq!(
            problems,
            ["docs/lessons/x.md:1: the link ../lab.md#gone: it leads to no heading"]
        );
    }

    #[test]
    fn runs_in_a_list_stay_in_the_list_and_in_order() {
        let commands = "cargo run -p jumpy_part1\n   cargo run -p jumpy_part2";
        let (html, _) =
            shown(&format!("1. Try:\n   ```sh\n   {commands}\n   ```\n   Then *this*.\n2. End."));
        let marks = ["play/jumpy_part1", "play/jumpy_part2", "<em>this</em>", "</li>", "End."];
        assert!(marks.map(|mark| html.find(mark).unwrap()).is_sorted(), "{html}");
        assert_eq!(html.matches("<ol").count(), 1);
    }

    #[test]
    fn a_link_in_a_heading_moves_under_it() {
        let html = shown("## Period 1: [the lab](../lab.md), twice\n\nText.").0;
        let link = r#"<p class="more"><a href="../lab.html">the lab →</a></p>"#;
        assert!(html.starts_with(&format!("<h2>Period 1: the lab, twice</h2>\n{link}")), "{html}");
    }

    #[test]
    fn a_prediction_is_marked() {
        let html = shown("**Predict:** how high?\n\n**Not** this.").0;
        let marked =
            r#"<p><span class="prediction"><strong>Predict:</strong> how high?</span></p>"#;
        assert_eq!(html, format!("{marked}\n<p><strong>Not</strong> this.</p>\n"));
    }

    #[test]
    fn chinese_lines_are_joined_with_no_space() {
        assert_eq!(shown("加速\n度\nand\nso").0, "<p>加速度\nand\nso</p>\n");
    }
}
