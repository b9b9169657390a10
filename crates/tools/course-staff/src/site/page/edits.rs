//! Changes to a page's text, which are gathered first and made together.

use std::ops::Range;

pub struct Edits<'a> {
    text: &'a str,
    /// Pieces of the text, and what goes in their place.
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn of(text: &'a str) -> Self {
        Edits { text, changes: Vec::new() }
    }

    pub fn replace(&mut self, piece: Range<usize>, fresh: impl Into<String>) {
        self.changes.push((piece, fresh.into()));
    }

    pub fn wrap(&mut self, block: &Range<usize>, before: &str, after: &str) {
        self.replace(block.start..block.start, before);
        self.replace(self.end_of(block), after);
    }

    /// Puts a line of HTML after a block, and inside any list that the block is in.
    pub fn put_after(&mut self, block: &Range<usize>, html: &str) {
        let start_of_line = self.text[..block.start].rfind('\n').map_or(0, |end| end + 1);
        let indent = " ".repeat(block.start - start_of_line);
        self.replace(self.end_of(block), format!("\n\n{indent}{html}\n"));
    }

    fn end_of(&self, block: &Range<usize>) -> Range<usize> {
        let end = self.text[..block.end].trim_end().len();
        end..end
    }

    pub fn apply(mut self) -> String {
        let mut text = self.text.to_string();
        self.changes.sort_by_key(|(range, _)| (range.start, range.end));
        for (range, fresh) in self.changes.into_iter().rev() {
            text.replace_range(range, &fresh);
        }
        text
    }
}
