//! The paths that `include_bytes!` names, and the only files that they can lead to.
//!
//! A path is followed in a made-up course, which holds the crate and `assets/` and nothing else.
//! The disk is never asked about it.

use super::tokens::Token;
use proc_macro2::Delimiter;
use std::collections::BTreeMap;

/// By their paths in a crate, or in `assets/`, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a crate is told is its `CARGO_MANIFEST_DIR`.
pub const CRATE_FOLDER: &str = "/course/my/game";
const ASSETS_FOLDER: &str = "/course/assets";

/// A path as it is written: a text, which may have a macro's argument in it.
#[derive(Default)]
pub struct WrittenPath {
    pub start: String,
    /// What follows the macro's argument, if there is one.
    pub end: Option<String>,
}

impl WrittenPath {
    /// Reads a literal, or `concat!` of literals, `env!("CARGO_MANIFEST_DIR")` and one `$argument`.
    pub fn read(arguments: &[Token]) -> Option<WrittenPath> {
        let mut path = WrittenPath::default();
        path.add_list(arguments).map(|()| path)
    }

    fn add_list(&mut self, list: &[Token]) -> Option<()> {
        list.split(|token| token.is_mark(',')).try_for_each(|piece| self.add(piece))
    }

    fn add(&mut self, piece: &[Token]) -> Option<()> {
        let text = match piece {
            [] => "",
            [literal] => literal.text()?,
            [dollar, _] if dollar.is_mark('$') && self.end.is_none() => {
                self.end = Some(String::new());
                ""
            }
            [name, bang, group] if bang.is_mark('!') => {
                match (name.word()?, group.inside(Delimiter::Parenthesis)?) {
                    ("concat", list) => return self.add_list(list),
                    ("env", [name]) if name.text() == Some("CARGO_MANIFEST_DIR") => CRATE_FOLDER,
                    _ => return None,
                }
            }
            _ => return None,
        };
        self.end.as_mut().unwrap_or(&mut self.start).push_str(text);
        Some(())
    }
}

pub struct Reachable<'a> {
    pub own: &'a Files,
    pub assets: &'a Files,
}

pub enum Found<'a> {
    File(&'a [u8]),
    Missing,
    Outside,
}

impl<'a> Reachable<'a> {
    /// Follows a path that is written in the crate's file `source`.
    pub fn find(&self, source: &str, written: &str) -> Found<'a> {
        let path = absolute(source, written);
        let within = |folder| path.strip_prefix(folder)?.strip_prefix('/');
        let (files, path) = match (within(CRATE_FOLDER), within(ASSETS_FOLDER)) {
            (Some(path), _) if !path.contains(':') => (self.own, path),
            (_, Some(path)) => (self.assets, path),
            _ => return Found::Outside,
        };
        // Windows and macOS ignore letter case.
        let in_any_case = || files.iter().find(|(name, _)| name.eq_ignore_ascii_case(path));
        let found = files.get_key_value(path).or_else(in_any_case);
        found.map_or(Found::Missing, |(_, bytes)| Found::File(bytes))
    }
}

fn absolute(source: &str, written: &str) -> String {
    let is_absolute = written.starts_with(['/', '\\']);
    let path =
        if is_absolute { written.into() } else { format!("{CRATE_FOLDER}/{source}/../{written}") };
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    format!("/{}", parts.join("/"))
}
