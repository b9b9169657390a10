//! What is printed on the user's keys. A key is named by its place on a US keyboard, and the key
//! that we call M has a comma on a French one.

use super::names::name_of;
use crate::Scancode;
use std::sync::OnceLock;

/// The end of Unicode's Latin letters. A keyboard of another script has the US letters on it too.
const LAST_LATIN: char = '\u{24f}';

static LAYOUT: OnceLock<Layout> = OnceLock::new();

/// Each key's letter or sign on a US keyboard, and on the user's.
struct Layout(Vec<(char, char)>);

/// The host gives what each key types, if the system tells it.
pub fn use_layout(typed: impl Iterator<Item = (Scancode, char)>) {
    LAYOUT.get_or_init(|| Layout::new(typed));
}

/// A hint such as `P pause`, in which each key that stands alone is named as the user sees it.
pub fn with_users_keys(hint: &str) -> String {
    LAYOUT.get().map_or_else(|| hint.into(), |layout| layout.rename(hint))
}

impl Layout {
    fn new(typed: impl Iterator<Item = (Scancode, char)>) -> Layout {
        let is_latin = |&(_, typed): &(_, char)| ('!'..=LAST_LATIN).contains(&typed);
        // Every keyboard has the digits on their keys, even if they need Shift.
        let pair = |(key, typed): (Scancode, char)| match name_of(key as usize)?.as_bytes() {
            &[us] if !us.is_ascii_digit() => {
                Some((us.to_ascii_uppercase().into(), typed.to_ascii_uppercase()))
            }
            _ => None,
        };
        let pairs: Vec<_> = typed.filter(is_latin).filter_map(pair).collect();
        let has_latin_letters = pairs.iter().any(|(us, _): &(char, _)| *us == 'A');
        Layout(if has_latin_letters { pairs } else { Vec::new() })
    }

    fn rename(&self, hint: &str) -> String {
        let users = |us: char| self.0.iter().find(|pair| pair.0 == us).map_or(us, |pair| pair.1);
        let word = |word: &str| match word.len() == 1 || word == "WASD" {
            true => word.chars().map(users).collect(),
            false => word.to_string(),
        };
        hint.split(' ').map(word).collect::<Vec<String>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scancode::{A, Comma, M, Num1, Period, Slash, W};

    #[test]
    fn hints_name_the_keys_of_a_french_keyboard_and_the_us_keys_of_a_russian_one() {
        let hint = "WASD move   M mute   , . step   1 path   / And";
        let french = [(A, 'q'), (W, 'z'), (M, ','), (Comma, ';'), (Period, ':'), (Num1, '&')];
        let renamed = Layout::new(french.into_iter()).rename(hint);
        assert_eq!(renamed, "ZQSD move   , mute   ; : step   1 path   / And");
        let russian = [(A, 'ф'), (M, 'ь'), (Slash, '.')];
        assert_eq!(Layout::new(russian.into_iter()).rename(hint), hint);
    }
}
