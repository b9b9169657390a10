//! The Chinese catalogue, from the files in `zh`. None of them is read until it is needed.

use crate::template;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use toml::de::DeTable;

/// The templates of `tr!`. A page in the browser carries only what a game can show there.
#[cfg(target_arch = "wasm32")]
static MESSAGES: [File; 1] = [File::new(include_str!("../zh/game.toml"))];
#[cfg(not(target_arch = "wasm32"))]
static MESSAGES: [File; 7] = [
    File::new(include_str!("../zh/game.toml")),
    File::new(include_str!("../zh/desktop.toml")),
    File::new(include_str!("../zh/tools.toml")),
    File::new(include_str!("../zh/staff.toml")),
    File::new(include_str!("../zh/mark.toml")),
    File::new(include_str!("../zh/classroom.toml")),
    File::new(include_str!("../zh/media.toml")),
];

/// The words that lessons, exercises and demonstrations hold.
#[cfg(target_arch = "wasm32")]
static TEXTS: [File; 1] = [File::new(include_str!("../zh/lessons.toml"))];
#[cfg(not(target_arch = "wasm32"))]
static TEXTS: [File; 3] = [
    File::new(include_str!("../zh/lessons.toml")),
    File::new(include_str!("../zh/exercises.toml")),
    File::new(include_str!("../zh/demos.toml")),
];

static LIBRARIES: File = File::new(include_str!("../zh/libraries.toml"));

struct File {
    text: &'static str,
    chinese: OnceLock<BTreeMap<String, String>>,
}

impl File {
    const fn new(text: &'static str) -> File {
        File { text, chinese: OnceLock::new() }
    }

    fn chinese(&self) -> &BTreeMap<String, String> {
        self.chinese.get_or_init(|| entries(self.text).unwrap_or_default())
    }
}

pub(crate) fn message(template: &str) -> Option<&'static str> {
    MESSAGES.iter().find_map(|file| file.chinese().get(template)).map(String::as_str)
}

/// Each template of `tr!` with its Chinese, for scripts that fill them in themselves.
pub fn messages() -> impl Iterator<Item = (&'static String, &'static String)> {
    MESSAGES.iter().flat_map(File::chinese)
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

/// A file's lines, each `"English" = "Chinese"`.
pub fn entries(file: &str) -> Result<BTreeMap<String, String>, toml::de::Error> {
    let entries = DeTable::parse(file)?.into_inner().into_iter().map(|(english, chinese)| {
        (
            english.into_inner().into_owned(),
            chinese.get_ref().as_str().unwrap_or_default().to_string(),
        )
    });
    // `collect` would add a sort to every page.
    let mut map = BTreeMap::new();
    map.extend(entries);
    Ok(map)
}
