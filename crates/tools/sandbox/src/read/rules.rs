//! The words that are refused. A macro can rearrange words, but it cannot make up a new one.

use super::tokens::{Spot, spots};
use crate::problem::Problem;
use language::tr;
use proc_macro2::Delimiter;

/// Each opens a file, or reaches the assembler, which can.
const OPENING_FILES: [&str; 3] = ["debugger_visualizer", "global_asm", "naked_asm"];

/// Takes all the tokens of a crate, each with its file.
pub fn first_refusal(all: &[(&str, Spot)]) -> Option<Problem> {
    let is_in_a_macro = |spot: &Spot, word| spot.is_in_a_macro && spot.token.is_word(word);
    // `#[path]` acts only on a `mod`, and a macro needs both words to put them together.
    let could_build_a_path = all.iter().any(|(_, spot)| is_in_a_macro(spot, "path"));
    all.iter().find_map(|(file, spot)| {
        let why = if could_build_a_path && is_in_a_macro(spot, "mod") {
            tr!("the sandbox does not allow `mod` in a macro here. Write it outside the macro")
        } else {
            why_refused(spot)?
        };
        Some(Problem::new(file, spot.token.line, why))
    })
}

fn why_refused(spot: &Spot) -> Option<String> {
    if is_path_attribute(spot) {
        return Some(tr!(
            "the sandbox does not allow `#[path]`. Give the file its module's name, and put it in \
             `src`"
        ));
    }
    match spot.token.word()? {
        "unsafe" => Some(tr!(
            "the sandbox does not allow `unsafe`. Keep what changes in your game's struct, and \
             remove it"
        )),
        word if uses_the_clock(word, spot) => Some(tr!(
            "the sandbox has no clock for `{word}`. Add up `frame.dt` to count time",
            word
        )),
        "extern" if is_extern_crate(spot) => None,
        "include" if spot.is_macro_call() => {
            Some(tr!("the sandbox does not allow `include!`. Make that file a module, with `mod`"))
        }
        word if word == "extern" || OPENING_FILES.contains(&word) => {
            Some(tr!("the sandbox does not allow `{word}`. Remove it", word))
        }
        _ => None,
    }
}

/// These would compile, and then panic.
fn uses_the_clock(word: &str, spot: &Spot) -> bool {
    let [first, second, name, ..] = spot.after else { return false };
    let call = (word, name.word().unwrap_or_default());
    let calls = [("Instant", "now"), ("SystemTime", "now"), ("thread", "sleep")];
    first.is_mark(':') && second.is_mark(':') && calls.contains(&call)
}

fn is_extern_crate(spot: &Spot) -> bool {
    !spot.is_in_a_macro && spot.after.first().is_some_and(|next| next.is_word("crate"))
}

/// It may be inside `cfg_attr`.
fn is_path_attribute(spot: &Spot) -> bool {
    let is_attribute = spot.before.iter().rev().take(2).any(|token| token.is_mark('#'));
    let sets_a_path = |inner: &Spot| {
        inner.token.is_word("path") && inner.after.first().is_some_and(|next| next.is_mark('='))
    };
    let inside = spot.token.inside(Delimiter::Bracket).filter(|_| is_attribute);
    inside.is_some_and(|inside| spots(inside).iter().any(sets_a_path))
}
