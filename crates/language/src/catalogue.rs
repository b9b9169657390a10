//! The Chinese catalogue, from the files in `zh`. None of them is read until it is needed.

use crate::template;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use toml::de::DeTable;

/// The templates of `tr!`. A page in the browser carries only what a game can show there.
static MESSAGES: &[&File] = &[
    &GAME,
    #[cfg(not(target_arch = "wasm32"))]
    &DESKTOP,
    #[cfg(not(target_arch = "wasm32"))]
    &TOOLS,
];
/// The words that lessons, exercises and demonstrations hold.
static TEXTS: &[&File] = &[
    &LESSONS,
    #[cfg(not(target_arch = "wasm32"))]
    &EXERCISES,
    #[cfg(not(target_arch = "wasm32"))]
    &DEMOS,
];

static GAME: File = File::new(include_str!("../zh/game.toml"));
static LESSONS: File = File::new(include_str!("../zh/lessons.toml"));
static LIBRARIES: File = File::new(include_str!("../zh/libraries.toml"));
#[cfg(not(target_arch = "wasm32"))]
static DESKTOP: File = File::new(include_str!("../zh/desktop.toml"));
#[cfg(not(target_arch = "wasm32"))]
static TOOLS: File = File::new(include_str!("../zh/tools.toml"));
#[cfg(not(target_arch = "wasm32"))]
static EXERCISES: File = File::new(include_str!("../zh/exercises.toml"));
#[cfg(not(target_arch = "wasm32"))]
static DEMOS: File = File::new(include_str!("../zh/demos.toml"));

struct File {
    text: &'static str,
    chinese: OnceLock<BTreeMap<String, String>>,
}

impl File {
    const fn new(text: &'static str) -> File {
        File { text, chinese: OnceLock::new() }
    }

    fn chinese(&self) -> &BTreeMap<String, String> {
        self.chinese.get_or_init(|| entries(self.text).into_iter().flatten().collect())
    }
}

pub(crate) fn message(template: &str, english: &str) -> Option<String> {
    let chinese = MESSAGES.iter().find_map(|file| file.chinese().get(template))?;
    template::refill(template, english, chinese, str::to_string)
}

pub(crate) fn text(english: &str) -> Option<String> {
    let english = on_one_line(english);
    let template = template::around_numbers(&english);
    TEXTS.iter().map(|file| file.chinese()).find_map(|file| match file.get(&english) {
        Some(chinese) => Some(chinese.clone()),
        None => template::refill(&template, &english, file.get(&template)?, str::to_string),
    })
}

/// A line that a library or the system wrote. Of the templates that fit it, the longest is used.
pub(crate) fn line_of_a_library(english: &str) -> String {
    let fitting = LIBRARIES.chinese().iter().filter_map(|(template, chinese)| {
        Some((template.len(), template::refill(template, english, chinese, line_of_a_library)?))
    });
    fitting.max().map_or_else(|| english.to_string(), |(_, chinese)| chinese)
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
