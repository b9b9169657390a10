//! Finds the name that somebody meant to type.

use language::tr;

/// A name may have one wrong letter, and one more for each this many letters.
const LETTERS_PER_MISTAKE: usize = 6;

/// The question to ask, if any of `names` is nearly `typed`.
pub fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let plain = |name: &str| name.to_lowercase().replace(['-', ' '], "_");
    let distance = |name| strsim::damerau_levenshtein(&plain(typed), &plain(name));
    let mut names: Vec<_> = names.into_iter().map(|name| (distance(name), name)).collect();
    let least = names.iter().map(|(distance, _)| *distance).min()?;
    names.retain(|(distance, _)| *distance == least);
    let names = names.iter().map(|(_, name)| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    let allowed = 1 + typed.chars().count() / LETTERS_PER_MISTAKE;
    (least <= allowed).then(|| tr!("Did you mean {names}?", names))
}
