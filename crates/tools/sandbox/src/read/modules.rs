//! Finds the source files that a crate uses. No other is read, or shown to the compiler.

use super::paths::Files;
use super::tokens::{self, Token};
use crate::problem::{Problem, Rejection};
use course::diagnostics::Habit;
use language::tr;
use std::collections::BTreeSet;

pub const MAIN: &str = "src/main.rs";
pub const LIBRARY: &str = "src/lib.rs";
/// A longer one might not fit on the disk.
const LONGEST_PATH: usize = 150;
const MOST_KILOBYTES: usize = 1000;

pub struct SourceFile {
    pub path: String,
    pub text: String,
    pub tokens: Vec<Token>,
}

impl SourceFile {
    /// Whether a path may start with this name.
    pub fn names_crate(&self, name: &str) -> bool {
        tokens::spots(&self.tokens).iter().filter(|spot| spot.token.is_word(name)).any(|spot| {
            let is_imported = |token: &Token| token.is_word("use") || token.is_word("crate");
            let has_colons = spot.after.iter().take(2).all(|token| token.is_mark(':'));
            has_colons || spot.before.last().is_some_and(is_imported)
        })
    }

    /// Whether its last item has no end.
    pub fn is_cut_short(&self) -> bool {
        let is_an_end = |token: &Token| token.is_mark(';') || token.is_block();
        let Some(last) = self.tokens.split_inclusive(is_an_end).next_back() else { return false };
        let has =
            |words: &[&str]| last.iter().filter_map(Token::word).any(|it| words.contains(&it));
        let may_end_with_block = has(&["fn", "impl", "struct", "enum", "trait", "union"])
            || !has(&["const", "static", "use"]);
        !last.last().is_some_and(|end| end.is_mark(';') || end.is_block() && may_end_with_block)
    }
}

pub fn source_files(files: &Files) -> Result<Vec<SourceFile>, Rejection> {
    if !files.contains_key(MAIN) {
        let why = tr!("the crate has no such file");
        return Err(Rejection::Unusable(Problem::new(MAIN, 1, why)));
    }
    let (mut found, mut names) = (Vec::<SourceFile>::new(), BTreeSet::new());
    let mut waiting: Vec<_> = files.iter().collect();
    loop {
        let is_used = |path: &str| path_if_used(path, &names);
        let mut places = waiting.iter().enumerate();
        let Some((index, path)) = places.find_map(|(i, (path, _))| Some((i, is_used(path)?)))
        else {
            return Ok(found);
        };
        let bytes = waiting.remove(index).1;
        let size: usize = found.iter().map(|file| file.text.len()).sum();
        if size + bytes.len() > MOST_KILOBYTES * 1000 {
            let why = tr!("a game may have {MOST_KILOBYTES} KB of code at most", MOST_KILOBYTES);
            return Err(Rejection::Refused(Problem::new(&path, 1, why)));
        }
        if let Err(error) = str::from_utf8(bytes) {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            return Err(Rejection::Unusable(Problem::new(&path, line, Habit::NotUtf8.sentence())));
        }
        let text = text_of(bytes);
        let Some(tokens) = tokens::lex(&text) else { return Err(Rejection::NotRust(path, text)) };
        names.extend(declared_modules(&tokens));
        found.push(SourceFile { path, text, tokens });
    }
}

/// With no byte-order mark and no CR.
pub fn text_of(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn declared_modules(tokens: &[Token]) -> Vec<String> {
    let spots = tokens::spots(tokens);
    let keywords = spots.iter().filter(|spot| spot.token.is_word("mod"));
    keywords.filter_map(|spot| Some(spot.after.first()?.word()?.into())).collect()
}

/// The path as the `mod` lines spell it, if it is made of their names. So it cannot leave `src`.
fn path_if_used(path: &str, names: &BTreeSet<String>) -> Option<String> {
    if path == MAIN || path == LIBRARY {
        return Some(path.into());
    }
    let lower = path.to_ascii_lowercase();
    let (stem, ending) = ["/mod.rs", ".rs"]
        .into_iter()
        .find_map(|ending| Some((lower.strip_prefix("src/")?.strip_suffix(ending)?, ending)))?;
    let declared = |part: &str| names.iter().find(|name| name.eq_ignore_ascii_case(part)).cloned();
    let parts: Vec<_> = stem.split('/').map(declared).collect::<Option<_>>()?;
    Some(format!("src/{}{ending}", parts.join("/"))).filter(|path| path.len() <= LONGEST_PATH)
}
