//! Quotes a user's text in a message.

const MOST_LETTERS: usize = 80;

/// `text`, cut short if it is too long to read.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    }
}
