//! Students' names, and the folders that stand for them. A name is never used as a path.

use crate::{limits, refusal};
use anyhow::{Result, ensure};
use language::tr;
use unicode_normalization::UnicodeNormalization;

/// A system allows a folder 255, and Windows a whole path little more.
const LONGEST_FOLDER_BYTES: usize = 100;
/// Tools pass over a folder with one of these names, or take it for a part of a crate.
const NOT_A_STUDENT: [&str; 3] = ["node_modules", "target", "src"];

/// The name as it is shown, or why it cannot be one.
pub fn tidied(typed: &str) -> Result<String> {
    let visible: String = typed.nfc().filter(|&letter| !is_invisible(letter)).collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(
        name.chars().any(char::is_alphanumeric) && name.chars().count() <= limits::NAME,
        refusal::invalid(tr!(
            "A name needs a letter or a digit, and has {most} characters at most.",
            most = limits::NAME
        ))
    );
    Ok(name)
}

/// Marks that have no width, or that turn the text round, would let one name pass for another.
fn is_invisible(letter: char) -> bool {
    let is_format = matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    is_format || letter.is_control() && !letter.is_whitespace()
}

/// Whether a reader, or some system's disk, would take one for the other.
pub fn is_same(one: &str, other: &str) -> bool {
    let folded = |name: &str| name.nfkc().collect::<String>().to_uppercase();
    folded(one) == folded(other)
}

/// A folder's name that is safe on every system, and is none of those that are `taken`.
pub fn folder_for(name: &str, taken: &[String]) -> String {
    let safe = name.replace(|letter| r#"<>:"/\|?*."#.contains(letter), "_");
    let mut stem = safe.trim_matches(['_', ' ']).to_string();
    while stem.len() > LONGEST_FOLDER_BYTES || stem.ends_with(' ') {
        stem.pop();
    }
    if stem.is_empty() || is_a_device(&stem) || NOT_A_STUDENT.contains(&&*stem.to_lowercase()) {
        stem.push('_');
    }
    let (mut folder, mut number) = (stem.clone(), 1);
    while taken.iter().any(|other| is_same(other, &folder)) {
        number += 1;
        folder = format!("{stem} {number}");
    }
    folder
}

/// Windows keeps these names, with any ending, for devices.
pub fn is_a_device(stem: &str) -> bool {
    let stem = stem.nfkc().collect::<String>().to_lowercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit());
    matches!(&*stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || matches!(port, Some("com" | "lpt"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_safe_on_every_system() {
        for (name, folder) in [
            ("王玥", "王玥"),
            ("Zoë O'Neil", "Zoë O'Neil"),
            ("../../etc", "etc"),
            (r"C:\Ana", "C__Ana"),
            (".classroom", "classroom"),
            ("CON", "CON_"),
            ("com¹", "com¹_"),
            ("nul.txt", "nul_txt"),
            ("Ana B.", "Ana B"),
            ("node_modules", "node_modules_"),
        ] {
            assert_eq!(folder_for(name, &[]), folder);
        }
        assert_eq!(folder_for("a/b", &["A_B".into(), "a_b 2".into()]), "a_b 3");
        assert_eq!(folder_for(&"𠮷".repeat(limits::NAME), &[]).len(), LONGEST_FOLDER_BYTES);
    }

    #[test]
    fn names_that_look_alike_are_the_same() {
        for typed in ["zoë  li", " ZOE\u{308} Li\n", "Ｚｏë Li", "Zo\u{200b}ë\u{202e} Li"] {
            assert!(is_same(&tidied(typed).unwrap(), "Zoë Li"), "{typed}");
        }
        for typed in ["", "  ", "..", "\u{200b}", &"a".repeat(limits::NAME + 1)] {
            assert!(tidied(typed).is_err(), "{typed}");
        }
    }
}
