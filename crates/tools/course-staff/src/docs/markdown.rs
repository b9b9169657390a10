//! What every reader of a page needs.

use pulldown_cmark::{Event, Options, Parser};
use std::ops::Range;

/// The first word of the comment that ends a Chinese page. The rest are the fingerprints of the
/// English sections that were translated.
pub const RECORD: &str = "translated";

pub fn events(text: &str) -> Vec<(Event<'_>, Range<usize>)> {
    Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter().collect()
}
