//! The Chinese catalogue, from the files in `zh`. None of it is read until Chinese is asked for.

use crate::template;
use std::collections::HashMap;
use std::sync::LazyLock;
use toml::de::DeTable;

/// The templates of `tr!`. A page in the browser carries only what a game can show there.
static MESSAGES: &[&LazyLock<Entries>] = &[
    &GAME,
    #[cfg(not(target_arch = "wasm32"))]
    &DESKTOP,
    #[cfg(not(target_arch = "wasm32"))]
    &TOOLS,
];

type Entries = HashMap<String, String>;

static GAME: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/game.toml")));
static LESSONS: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/lessons.toml")));
#[cfg(not(target_arch = "wasm32"))]
static DESKTOP: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/desktop.toml")));
#[cfg(not(target_arch = "wasm32"))]
static TOOLS: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/tools.toml")));
#[cfg(not(target_arch = "wasm32"))]
static EXERCISES: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/exercises.toml")));
#[cfg(not(target_arch = "wasm32"))]
static DEMOS: LazyLock<Entries> = LazyLock::new(|| read(include_str!("../zh/demos.toml")));

static TEXTS: &[&LazyLock<Entries>] = &[
    &LESSONS,
    #[cfg(not(target_arch = "wasm32"))]
    &EXERCISES,
    #[cfg(not(target_arch = "wasm32"))]
    &DEMOS,
];

pub(crate) fn message(template: &str) -> Option<&'static str> {
    MESSAGES.iter().find_map(|file| file.get(template)).map(String::as_str)
}

pub(crate) fn text(english: &str) -> Option<String> {
    let english = on_one_line(english);
    let template = template::around_numbers(&english);
    TEXTS.iter().find_map(|file| match file.get(&english) {
        Some(chinese) => Some(chinese.clone()),
        None => template::refill(&template, &english, file.get(&template)?),
    })
}

/// A text's key. Where its lines break, and how they end, makes no difference.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The English and the Chinese of each entry in a file. It gives nothing if the file has a mistake.
pub fn entries(file: &str) -> Option<Vec<(String, String)>> {
    let file = DeTable::parse(file).ok()?;
    let entries = file.get_ref().get("entry")?.get_ref().as_array()?;
    let pairs = entries.iter().map(|entry| {
        let field = |name| Some(entry.get_ref().get(name)?.get_ref().as_str()?.to_string());
        Some((field("en")?, field("zh")?))
    });
    pairs.collect()
}

fn read(file: &str) -> Entries {
    entries(file).unwrap_or_default().into_iter().collect()
}
