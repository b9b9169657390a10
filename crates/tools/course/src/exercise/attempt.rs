//! Whether a crate is an attempt at an exercise. If it is not, it can pass, but it cannot fail.

use super::Exercise;
use crate::program::{Program, same_name};
use std::collections::BTreeMap;

/// How the name of a classroom's kept pass starts. No other crate can have a dot in its name.
pub const PASSED: &str = "passed.";

impl Exercise {
    /// What the course's pages call a student's crate for it.
    pub fn crate_name(&self) -> String {
        format!("my_{}", self.name)
    }
}

/// The exercise that a crate is named for, as `my_ice_rink` and `my_ice_rink_2` are.
pub fn named_for<'a>(exercises: &'a [Exercise], crate_name: &str) -> Option<&'a Exercise> {
    let name = crate_name.strip_prefix("my_").or(crate_name.strip_prefix(PASSED))?;
    let numbered = name.rsplit_once('_').filter(|(_, number)| number.parse::<u8>().is_ok());
    let find = |name: &str| exercises.iter().find(|exercise| same_name(&exercise.name, name));
    find(name).or_else(|| find(numbered?.0))
}

/// Whether `sources`, by their paths within `src`, differ from `origin` only in comments and spaces.
pub fn is_unchanged(origin: &Program, sources: &BTreeMap<String, String>) -> bool {
    let code = |files: &BTreeMap<String, String>| {
        let all = files.iter().filter(|(path, _)| path.ends_with(".rs"));
        let all = all.map(|(path, text)| (path.clone(), only_code(text)));
        Vec::from_iter(all.filter(|(_, code)| !code.is_empty()))
    };
    origin.sources().is_ok_and(|original| code(&original.files) == code(sources))
}

fn only_code(text: &str) -> String {
    let (mut code, mut rest, mut is_in_string) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        let skipped = match letter {
            _ if is_in_string => None,
            '/' if rest.starts_with("//") => Some(rest.find('\n').unwrap_or(rest.len())),
            '/' if rest.starts_with("/*") => rest.find("*/").map(|end| end + 2),
            _ => (letter.is_whitespace() || letter == '\u{feff}').then(|| letter.len_utf8()),
        };
        if skipped.is_none() && letter != '\r' {
            is_in_string ^= letter == '"' && !code.ends_with(['\\', '\'']);
            code.push(letter);
        }
        rest = &rest[skipped.unwrap_or(letter.len_utf8())..];
    }
    code
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_spaces_outside_strings_are_dropped() {
        let text = "//! A\r\nlet a = \"b // c\"; /* d */ // \"e\n  f(1 / 2);";
        assert_eq!(super::only_code(text), "leta=\"b // c\";f(1/2);");
    }
}
