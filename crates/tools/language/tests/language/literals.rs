//! Finds the strings in Rust code.

use std::iter::Peekable;
use std::str::CharIndices;

pub struct Literal<'a> {
    /// All the code before it, without the spaces at the end.
    pub after: &'a str,
    pub text: String,
}

/// Leaves out comments, and the tests at the end of a file.
pub fn literals(code: &str) -> Vec<Literal<'_>> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let (mut found, mut letters) = (Vec::new(), code.char_indices().peekable());
    while let Some((place, letter)) = letters.next() {
        let (before, rest) = code.split_at(place);
        if rest.starts_with("//") {
            letters.find(|&(_, letter)| letter == '\n');
        } else if rest.starts_with("'\"'") || rest.starts_with("'\\\"'") {
            letters.find(|&(_, letter)| letter == '"');
        } else if rest.starts_with("r#\"") {
            letters.find(|&(place, _)| code[..place].ends_with("\"#"));
        } else if letter == '"' {
            found.push(Literal { after: before.trim_end(), text: rest_of_string(&mut letters) });
        }
    }
    found
}

fn rest_of_string(letters: &mut Peekable<CharIndices>) -> String {
    let mut text = String::new();
    while let Some((_, letter)) = letters.next_if(|&(_, letter)| letter != '"') {
        if letter != '\\' {
            text.push(letter);
            continue;
        }
        match letters.next().unwrap().1 {
            'n' => text.push('\n'),
            't' => text.push('\t'),
            '\n' => while letters.next_if(|(_, letter)| letter.is_whitespace()).is_some() {},
            other => text.push(other),
        }
    }
    letters.next();
    text
}
