//! Makes a page's links and pictures lead into the site.

use super::state::{Events, Page};
use crate::headings::has_heading;
use crate::site::commands::{link_of_command, link_of_measure};
use crate::site::urls::resolve;
use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Tag};
use std::ops::Range;

impl Page<'_, '_> {
    pub fn link(&mut self, events: &Events, target: &str, title: &str) -> Result<()> {
        if target.is_empty() || is_elsewhere(target) {
            return Ok(());
        } else if target.starts_with('#') {
            return self.check_heading(target);
        }
        let (opening, ending) = ends_of_link(events);
        let is_in_heading = self.last_heading.contains(&opening.start);
        match self.url_of_link(target, title)? {
            Some(url) if !is_in_heading => self.edits.replace(ending, self.ending_to(&url)),
            url => {
                // mdBook makes each heading a link, and one link cannot hold another.
                if let Some(url) = url {
                    let label = self.text[opening.end..ending.start].replace('`', "") + " →";
                    self.add_link(&self.last_heading.clone(), &label, &url);
                }
                self.edits.replace(opening, "");
                self.edits.replace(ending, "");
            }
        }
        self.check_heading(target)
    }

    fn check_heading(&self, target: &str) -> Result<()> {
        let Some((file, anchor)) = target.split_once('#') else { return Ok(()) };
        let path = if file.is_empty() { self.path.into() } else { self.path_of(file)? };
        // A page that is withheld from students is not there.
        let page = course::files::read(&self.site.catalog.root.join(&path));
        if let Some(page) = page.ok().filter(|_| path.ends_with(".md") && !anchor.is_empty()) {
            let anchor = percent_encoding::percent_decode_str(anchor).decode_utf8_lossy();
            ensure!(has_heading(&page, &anchor), "it leads to no heading");
        }
        Ok(())
    }

    fn url_of_link(&mut self, target: &str, title: &str) -> Result<Option<String>> {
        let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
        let path = self.path_of(file)?;
        if let Some(request) = title.strip_prefix("measure ")
            && let Some(link) = link_of_measure(self.site.catalog, &path, request)?
        {
            return Ok(Some(self.url_of_player(link)));
        }
        let anchor = if path.ends_with(".md") { anchor } else { "" };
        Ok(self.site.url_of(&path, self.chapter.edition)?.map(|url| url + anchor))
    }

    pub fn image(&mut self, events: &Events, target: &str) -> Result<()> {
        ensure!(!is_elsewhere(target), "the site must need no network");
        let path = self.path_of(target)?;
        ensure!(self.site.catalog.root.join(&path).is_file(), "there is no such file");
        let url = self.site.copy_of(&path);
        self.edits.replace(ends_of_link(events).1, self.ending_to(&url));
        Ok(())
    }

    pub fn command_in_text(&mut self, line: &str, range: &Range<usize>) -> Result<()> {
        let is_in_link =
            [&self.last_link, &self.last_heading].iter().any(|it| it.contains(&range.start));
        // In a sentence, a bare `cargo course run` is the command's name, and not a run.
        if !is_in_link
            && line != "cargo course run"
            && let Some(link) = link_of_command(self.site.catalog, line)?
        {
            let url = self.url_of_player(link);
            let linked = format!("[{}{}", &self.text[range.clone()], self.ending_to(&url));
            self.edits.replace(range.clone(), linked);
        }
        Ok(())
    }

    fn path_of(&self, link: &str) -> Result<String> {
        let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
        resolve(self.path, &link).context("it leads out of the course's folder")
    }

    fn ending_to(&self, url: &str) -> String {
        format!("](<{}>)", self.chapter.relative_url(url))
    }
}

fn is_elsewhere(link: &str) -> bool {
    link.contains(':')
}

/// What comes before and after the words of the link or image that these events start with.
fn ends_of_link(events: &Events) -> (Range<usize>, Range<usize>) {
    let whole = &events[0].1;
    let is_image = matches!(events[0].0, Event::Start(Tag::Image { .. }));
    let start = whole.start + if is_image { "![".len() } else { "[".len() };
    let inside = events[1..].iter().take_while(|(_, range)| range != whole);
    let end = inside.map(|(_, range)| range.end).max().unwrap_or(start);
    (whole.start..start, end..whole.end)
}
