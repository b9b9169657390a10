//! Adds a player, or a link to more, under a block of commands or a directive's block.

use super::state::{Events, Page};
use crate::site::commands::{link_of_command, link_of_picture, words_of};
use crate::site::marks;
use crate::site::players::BarKind;
use anyhow::Result;
use course::program::Program;
use language::tr;
use pulldown_cmark::{Event, Tag};
use std::ops::Range;

impl Page<'_, '_> {
    pub fn commands(&mut self, block: &Range<usize>) -> Result<()> {
        let lines = self.text[block.clone()].lines();
        let lines: Vec<_> = lines.filter(|line| !line.trim().starts_with("```")).collect();
        for (line, number) in lines.iter().zip(1..) {
            if let Some(link) = link_of_command(self.site.catalog, line)? {
                let kind = if lines.len() > 1 { BarKind::Line(number) } else { BarKind::Text };
                self.add_player(block, link, kind);
            } else if let ["cargo", "course", "diff", names @ ..] = &words_of(line)[..] {
                self.link_to_changes(block, names)?;
            }
        }
        if let Some(mark) = marks::of_commands(&lines) {
            self.edits.put_after(block, &mark);
        }
        Ok(())
    }

    /// Adds to the block that a comment such as `<!-- picture jumpy_part4 -->` has filled in.
    pub fn directive(&mut self, events: &Events) -> Result<()> {
        let comment = &events[0].1;
        let inside = self.text[comment.clone()].trim().strip_prefix("<!--");
        let words = inside.and_then(|text| text.strip_suffix("-->")?.trim().split_once(' '));
        let mut following = events.iter().filter(|(_, range)| range.start >= comment.end);
        let (Some((verb, request)), Some((_, block))) = (words, following.next()) else {
            return Ok(());
        };
        let subject = request.split(':').next().unwrap_or_default();
        match (verb, following.next()) {
            ("picture", Some((Event::Start(Tag::Image { dest_url, .. }), _))) => {
                self.picture(block, request, !dest_url.ends_with(".gif"))
            }
            ("code", _) => self.link_to_file(block, subject.trim()),
            ("diff", _) => {
                self.link_to_changes(block, &subject.split_whitespace().take(2).collect::<Vec<_>>())
            }
            ("exercises", _) => {
                let words = match course::program::is_plain_sdl(subject.trim()) {
                    true => tr!(
                        "Plain SDL needs the desktop: it cannot run in a browser, or in the classroom."
                    ),
                    false => tr!("The exercises need Rust, on your computer or on your teacher's."),
                };
                self.add_note(comment, &words);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn picture(&mut self, block: &Range<usize>, request: &str, is_still: bool) -> Result<()> {
        if let Some(link) = link_of_picture(self.site.catalog, request, is_still)? {
            let is_exact = is_still && link.at.is_some();
            let kind = if is_exact { BarKind::ExactPicture } else { BarKind::Picture };
            self.add_player(block, link, kind);
        }
        Ok(())
    }

    fn link_to_file(&mut self, block: &Range<usize>, path: &str) -> Result<()> {
        if let Some(url) = self.site.url_of(path, self.chapter.edition)? {
            self.add_link(block, &tr!("The whole file"), &url);
        }
        Ok(())
    }

    fn link_to_changes(&mut self, block: &Range<usize>, names: &[&str]) -> Result<()> {
        let catalog = self.site.catalog;
        let programs: Result<Vec<Program>> = names.iter().map(|it| catalog.of_course(it)).collect();
        let (old, new) = match programs.as_deref() {
            Ok([old, new]) => (Some(old.clone()), new),
            Ok([new]) => (catalog.before(new)?, new),
            // One is the reader's own.
            _ => return Ok(()),
        };
        if let Some(old) = old {
            let url = self.site.url_of_changes(&old, new, self.chapter.edition);
            self.add_link(block, &tr!("All the changes, side by side"), &url);
        }
        Ok(())
    }

    /// Says what needs Rust, and where to get it.
    pub fn add_note(&mut self, block: &Range<usize>, words: &str) {
        let edition = self.chapter.edition;
        let is_there = self.site.catalog.root.join(edition.docs()).join("setup.md").is_file();
        let url = format!("{}setup.html", if is_there { edition.folder() } else { "" });
        let link = self.chapter.link(&tr!("How to set it up"), &url);
        self.edits.put_after(block, &format!(r#"<p class="note">{words} {link}</p>"#));
    }
}
