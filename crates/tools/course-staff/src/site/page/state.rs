//! A page that is being rewritten.

use super::edits::Edits;
use crate::site::chapter::Chapter;
use crate::site::player_link::PlayerLink;
use crate::site::players::{self, BarKind};
use crate::site::urls::Site;
use pulldown_cmark::Event;
use std::ops::Range;

/// The teaching plan, whose players are shown to a class.
const PROJECTED_PAGE: &str = "teaching.html";

pub type Events<'a> = [(Event<'a>, Range<usize>)];

pub struct Page<'a, 'site> {
    pub site: &'a mut Site<'site>,
    pub path: &'a str,
    pub text: &'a str,
    pub chapter: &'a Chapter,
    pub edits: Edits<'a>,
    pub last_link: Range<usize>,
    pub last_heading: Range<usize>,
}

impl Page<'_, '_> {
    pub fn url_of_player(&mut self, link: PlayerLink) -> String {
        let link = self.for_this_page(link);
        players::url_of(self.site, &link, self.chapter.edition)
    }

    pub fn add_player(&mut self, block: &Range<usize>, link: PlayerLink, kind: BarKind) {
        let link = self.for_this_page(link);
        let bar = players::bar(self.site, self.chapter, &link, kind);
        self.edits.put_after(block, &bar);
    }

    pub fn add_link(&mut self, block: &Range<usize>, label: &str, url: &str) {
        let link = self.chapter.link(label, url);
        self.edits.put_after(block, &format!(r#"<p class="more">{link}</p>"#));
    }

    fn for_this_page(&self, mut link: PlayerLink) -> PlayerLink {
        if self.chapter.file == PROJECTED_PAGE {
            link.add("projector", "");
        }
        link
    }
}
