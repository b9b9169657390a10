//! Hands one edition's chapters to mdBook.

use super::chapter::{Chapter, literal};
use super::edition::Edition;
use super::{search, theme};
use anyhow::{Context, Result};
use course::files;
use language::tr;
use mdbook_driver::MDBook;
use std::path::Path;
use temp_dir::TempDir;

/// The sidebar's order.
pub struct Book {
    pub front: Chapter,
    pub teachers: Vec<Chapter>,
    pub lessons: Vec<Chapter>,
    pub others: Vec<Chapter>,
    pub code: Vec<Chapter>,
}

/// mdBook's extensions to Markdown are off, so that a page reads as it does on GitHub. So is all
/// that needs the network or the site's own address, and the page that holds the whole book.
const SETTINGS: &str = r#"
[build]
use-default-preprocessors = false

[output.html]
smart-punctuation = false
definition-lists = false
no-section-label = true
input-404 = ""
fold.enable = true
playground.runnable = false
print.enable = false
"#;

impl Book {
    pub fn edition(&self) -> Edition {
        self.front.edition
    }

    /// Writes what mdBook needs into a new folder. `is_alone` if there is no other edition.
    pub fn write_sources(&self, root: &Path, is_alone: bool) -> Result<TempDir> {
        let scratch = files::scratch(root)?;
        let folder = scratch.path();
        theme::write(root, folder)?;
        files::write(&folder.join("book.toml"), SETTINGS)?;

        let src = folder.join("src");
        files::write(&src.join("SUMMARY.md"), self.summary())?;
        for chapter in self.chapters() {
            let switch = if is_alone { String::new() } else { language_switch(chapter) };
            files::write(&src.join(source_of(chapter)), format!("{}\n\n{switch}\n", chapter.text))?;
        }
        // The programs repeat each other, so their source would bury all else in a search.
        files::write(&src.join("sections.js"), search::script(self.top_level())?)?;
        Ok(scratch)
    }

    /// Has mdBook write it into its own folder of `site`.
    pub fn render(&self, sources: &Path, site: &Path) -> Result<()> {
        let (mut book, edition) = (MDBook::load(sources)?, self.edition());
        book.config.book.title = Some(self.front.title());
        book.config.book.language = Some(edition.html_language().into());
        book.config.set("output.html.additional-css", theme::STYLES)?;
        book.config.set("output.html.additional-js", theme::SCRIPTS)?;
        book.config.build.build_dir = site.join(edition.folder());
        book.build().context("mdBook cannot make the book")
    }

    fn top_level(&self) -> impl Iterator<Item = &Chapter> {
        let parts = [&self.teachers, &self.lessons, &self.others, &self.code];
        [&self.front].into_iter().chain(parts.into_iter().flatten())
    }

    fn chapters(&self) -> impl Iterator<Item = &Chapter> {
        self.top_level().flat_map(|chapter| family(chapter, 0)).map(|(chapter, _)| chapter)
    }

    fn summary(&self) -> String {
        let mut summary = format!("{}\n", entry(&self.front));
        for (part, chapters) in [
            (tr!("From your teacher"), &self.teachers),
            (tr!("The lessons"), &self.lessons),
            (tr!("The other pages"), &self.others),
            (tr!("The code"), &self.code),
        ] {
            summary.extend((!chapters.is_empty()).then(|| format!("\n# {part}\n\n")));
            for (chapter, depth) in chapters.iter().flat_map(|chapter| family(chapter, 0)) {
                summary += &format!("{}- {}\n", "  ".repeat(depth), entry(chapter));
            }
        }
        summary
    }
}

/// A chapter and all that are under it, each with its depth.
fn family(chapter: &Chapter, depth: usize) -> Vec<(&Chapter, usize)> {
    let below = chapter.children.iter().flat_map(|child| family(child, depth + 1));
    [(chapter, depth)].into_iter().chain(below).collect()
}

fn entry(chapter: &Chapter) -> String {
    format!("[{}](<{}>)", literal(&chapter.title()), source_of(chapter))
}

fn source_of(chapter: &Chapter) -> String {
    format!("{}.md", chapter.file.strip_suffix(".html").unwrap_or(&chapter.file))
}

/// `theme/place.js` moves it to the top of the window.
fn language_switch(chapter: &Chapter) -> String {
    let other = chapter.edition.other();
    let (file, class) =
        if chapter.has_translation { (&*chapter.file, "translation") } else { ("index.html", "") };
    let link = chapter.link(other.own_name(), &format!("{}{file}", other.folder()));
    format!(r#"<div id="other-language" class="{class}" lang="{}">{link}</div>"#, other.code())
}
