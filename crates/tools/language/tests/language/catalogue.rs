//! The catalogue is whole, and holds nothing more.

use crate::wanted::wanted;
use language::template::Template;
use std::collections::BTreeSet;
use std::fmt::Write;

/// The files whose English is ours. That of `libraries` cannot be found in the sources.
const OURS: [&str; 10] = [
    "game",
    "desktop",
    "tools",
    "staff",
    "mark",
    "classroom",
    "media",
    "lessons",
    "exercises",
    "demos",
];

fn entries(file: &str) -> Vec<(String, String)> {
    let path = testkit::root().join(format!("crates/tools/language/zh/{file}.toml"));
    let text = std::fs::read_to_string(path).unwrap();
    let entries = language::catalogue::entries(&text);
    Vec::from_iter(entries.unwrap_or_else(|error| panic!("{file}.toml: {error}")))
}

fn keys() -> Vec<(&'static str, String)> {
    let keys_of = |file| entries(file).into_iter().map(move |(english, _)| (file, english));
    OURS.into_iter().flat_map(keys_of).collect()
}

#[test]
fn every_message_of_ours_has_a_translation() {
    let keys = BTreeSet::from_iter(keys());
    let mut missing = String::new();
    for (file, english) in wanted().into_iter().filter(|key| !keys.contains(key)) {
        writeln!(missing, "zh/{file}.toml: {english:?} = \"\"").unwrap();
    }
    assert!(missing.is_empty(), "these have no translation:\n{missing}");
}

#[test]
fn every_entry_is_used_and_is_there_once() {
    let mut wanted = BTreeSet::from_iter(wanted());
    let spare = keys().into_iter().filter(|key| !wanted.remove(key));
    let spare: Vec<_> =
        spare.map(|(file, english)| format!("zh/{file}.toml: {english:?}")).collect();
    assert!(spare.is_empty(), "these are not used, or are there twice:\n{}", spare.join("\n"));
}

#[test]
fn a_translation_has_the_places_of_its_english() {
    let places = |text| Template::parse(text).map(|it| BTreeSet::from_iter(it.places));
    let templates = OURS.into_iter().filter(|file| !matches!(*file, "exercises" | "demos"));
    let all: Vec<_> = templates.chain(["libraries"]).flat_map(entries).collect();
    for (english, chinese) in &all {
        assert!(places(english).is_some(), "{english}");
        assert_eq!(places(english), places(chinese), "{english}");
    }
}

#[test]
fn a_translation_has_the_code_of_its_english_and_is_not_empty() {
    for (english, chinese) in OURS.map(entries).concat() {
        assert!(!chinese.trim().is_empty(), "{english}");
        for code in english.split('`').skip(1).step_by(2).filter(|code| !code.contains('{')) {
            assert!(chinese.contains(code), "`{code}` is not in {chinese}");
        }
    }
}

#[test]
fn a_value_that_looks_like_its_template_is_not_cut_up() {
    let message = || language::tr!("{effect}: {cause}", effect = "Group 1: Cy", cause = "{effect}");
    assert_eq!(language::Language::Chinese.during(message), "Group 1: Cy：{effect}");
    assert_eq!(message(), "Group 1: Cy: {effect}");
}
