//! Takes `include_bytes!` and `include_str!` out of a crate.
//!
//! Checking their paths would not be enough, since a macro can give the name another path. So each
//! call is changed to call an item of ours, which holds a copy of the file. The new name is as long
//! as the old, so the compiler's columns stay right.

use super::paths::{Found, Reachable, WrittenPath};
use super::tokens::Spot;
use crate::problem::{Problem, Rejection};
use language::{shortened, tr};
use proc_macro2::Delimiter;
use std::collections::BTreeSet;
use std::ops::Range;

const MOST_CALLS: usize = 1000;
const MOST_MEGABYTES: usize = 30;
/// What is counted against that limit for looking a path up, which takes time.
const COST_OF_A_LOOK: usize = 1000;
/// A variable called `include` could be made a macro's name too, so it is called this.
const RENAMED_INCLUDE: &str = "inc1ude";

/// New text for a part of a source file.
pub type Edit = (Range<usize>, String);

pub struct Includes<'a> {
    reachable: Reachable<'a>,
    /// Every string in the crate. A macro's argument can only be one of these.
    strings: BTreeSet<&'a str>,
    bytes_used: usize,
    /// The code to add to the crate's root.
    pub items: String,
    /// What that code includes, as `files/0`, `files/1` and so on.
    pub copies: Vec<&'a [u8]>,
    /// Each new name, and the old one that a message should show.
    pub old_names: Vec<(String, String)>,
}

/// One use of either macro.
struct Call<'a> {
    file: &'a str,
    line: usize,
    macro_name: &'a str,
    /// That of our item.
    new_name: String,
    path: WrittenPath,
}

impl<'a> Includes<'a> {
    pub fn new(reachable: Reachable<'a>, strings: BTreeSet<&'a str>) -> Self {
        let old_names = vec![(RENAMED_INCLUDE.into(), "include".into())];
        let (items, copies) = Default::default();
        Includes { reachable, strings, bytes_used: 0, items, copies, old_names }
    }

    /// What this token of `file` must be changed to, if anything.
    pub fn edit(&mut self, file: &str, text: &str, spot: &Spot) -> Result<Option<Edit>, Rejection> {
        let range = spot.token.range.clone();
        Ok(match (spot.token.word(), spot.token.text()) {
            (Some(name @ ("include_bytes" | "include_str")), _) => {
                Some(self.replace_call(file, name, spot)?)
            }
            (Some("include"), _) => Some((range, RENAMED_INCLUDE.into())),
            (_, Some(string)) if spot.is_in_a_macro && string.contains("{include") => {
                let renamed =
                    ["}", ":"].iter().fold(text[range.clone()].to_string(), |text, end| {
                        text.replace(
                            &format!("{{include{end}"),
                            &format!("{{{RENAMED_INCLUDE}{end}"),
                        )
                    });
                Some((range, renamed))
            }
            _ => None,
        })
    }

    fn replace_call(&mut self, file: &str, name: &str, spot: &Spot) -> Result<Edit, Rejection> {
        let line = spot.token.line;
        let arguments = spot.after.get(1).and_then(|group| group.inside(Delimiter::Parenthesis));
        let Some(path) = arguments.filter(|_| spot.is_macro_call()).and_then(WrittenPath::read)
        else {
            let why = tr!(
                "the sandbox allows `{name}` only with a path in quotes. Write it as \
                 `{name}!(\"file\")`",
                name
            );
            return Err(Rejection::Refused(Problem::new(file, line, why)));
        };

        // Only a macro gives a literal, which `concat!` and `#[doc]` need.
        let stays_a_macro = name == "include_str" && path.end.is_none();
        let last = if stays_a_macro { spot.token } else { &spot.after[0] };
        let range = start_of_name(spot)..last.range.end;
        let digits = range.len() - "crate::_".len();
        let new_name = format!("_{:0digits$}", self.old_names.len());
        let call = Call { file, line, macro_name: name, new_name, path };
        let item = match &call.path.end {
            None => self.item_for_one_file(&call, stays_a_macro)?,
            Some(end) => self.item_for_any_file(&call, end)?,
        };
        self.items += &format!("#[allow(unused)] {item}\n");

        let new = format!("crate::{}", call.new_name);
        let old = if stays_a_macro { name.into() } else { format!("{name}!") };
        self.old_names.push((new.clone(), format!("{old:>width$}", width = new.len())));
        Ok((range, new))
    }

    fn item_for_one_file(&mut self, call: &Call, is_macro: bool) -> Result<String, Rejection> {
        let (name, path) = (&call.new_name, shortened(&call.path.start));
        let bytes = match self.find(call, &call.path.start)? {
            Found::File(bytes) => bytes,
            Found::Missing => {
                let why = tr!("there is no file `{path}`. The path starts from this file", path);
                return Err(Rejection::Unusable(Problem::new(call.file, call.line, why)));
            }
            Found::Outside => return Err(call.leads_outside()),
        };
        Ok(if is_macro {
            let text = String::from_utf8_lossy(bytes);
            format!("#[macro_export] macro_rules! {name} {{ ($($any:tt)*) => {{ {text:?} }} }}")
        } else {
            let (length, copy) = (bytes.len(), self.copy(call, bytes));
            format!("const fn {name}(_: &str) -> &'static [u8; {length}] {{ {copy} }}")
        })
    }

    /// A function that chooses among all the files that the macro's argument could name.
    fn item_for_any_file(&mut self, call: &Call, end: &str) -> Result<String, Rejection> {
        let (name, start) = (&call.new_name, &call.path.start);
        let mut arms = String::new();
        for string in self.strings.clone() {
            let rest = format!("{string}{end}");
            if let Found::File(bytes) = self.find(call, &format!("{start}{rest}"))? {
                let (rest, copy) = (rest.as_bytes().escape_ascii(), self.copy(call, bytes));
                arms += &format!("b\"{rest}\" => {copy},\n");
            }
        }
        let kind = if call.macro_name == "include_str" { "str" } else { "[u8]" };
        let (skipped, missing) =
            (start.len(), tr!("there is no such file in the crate or `assets`"));
        Ok(format!(
            "const fn {name}(path: &str) -> &'static {kind} {{
                match path.as_bytes().split_at({skipped}).1 {{ {arms} _ => panic!({missing:?}) }}
            }}"
        ))
    }

    fn find(&mut self, call: &Call, path: &str) -> Result<Found<'a>, Rejection> {
        let found = self.reachable.find(call.file, path);
        let size = if let Found::File(bytes) = found { bytes.len() } else { 0 };
        self.bytes_used += COST_OF_A_LOOK + path.len() + size;
        if self.bytes_used > MOST_MEGABYTES * 1_000_000 || self.old_names.len() >= MOST_CALLS {
            let why = tr!(
                "a game may include {MOST_CALLS} files and {MOST_MEGABYTES} MB at most. Use fewer \
                 or smaller ones",
                MOST_CALLS,
                MOST_MEGABYTES
            );
            return Err(Rejection::Refused(Problem::new(call.file, call.line, why)));
        }
        Ok(found)
    }

    /// Gives the code that includes the copy.
    fn copy(&mut self, call: &Call, bytes: &'a [u8]) -> String {
        self.copies.push(bytes);
        format!("::core::{}!(\"../files/{}\")", call.macro_name, self.copies.len() - 1)
    }
}

impl Call<'_> {
    fn leads_outside(&self) -> Rejection {
        let why = tr!(
            "this file is outside the crate and `assets`, where the sandbox cannot read. Copy it \
             into `src`"
        );
        Rejection::Refused(Problem::new(self.file, self.line, why))
    }
}

/// The name may have `std::` before it.
fn start_of_name(spot: &Spot) -> usize {
    match spot.before {
        [.., library, first, second] if first.is_mark(':') && second.is_mark(':') => {
            let is_standard = library.is_word("std") || library.is_word("core");
            if is_standard { library.range.start } else { spot.token.range.start }
        }
        _ => spot.token.range.start,
    }
}
