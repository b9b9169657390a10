//! The English that each file of the catalogue must hold, as the sources have it today.

use crate::literals::{Literal, literals};
use language::catalogue::on_one_line;
use language::template::Template;
use std::path::{Path, PathBuf};
use support::toml::Value;
use testkit::root;

/// What `common` shows as if a lesson had said it.
const NOT_IN_A_LESSON: [&str; 4] =
    ["My game", "the lesson", "frames/s", "How often the game is updated"];
const DESKTOP: [&str; 2] = ["crates/common/src/engine/desktop", "crates/common/src/window.rs"];
const NOT_LESSONS: [&str; 2] = ["common", "tools"];
/// The fields of an exercise or a demonstration that a reader sees.
const SHOWN_FIELDS: [&str; 7] = ["title", "task", "hint", "plays", "that", "says", "point"];

/// A file of the catalogue, and a text. One that two files could hold belongs to the first.
pub fn wanted() -> Vec<(&'static str, String)> {
    let common = files("crates/common/src", "rs").into_iter();
    let (desktop, game) =
        common.partition(|path| DESKTOP.iter().any(|it| path.starts_with(root().join(it))));
    let tools = |names: &[&str]| -> Vec<PathBuf> {
        names.iter().flat_map(|name| files(&format!("crates/tools/{name}/src"), "rs")).collect()
    };
    let messages = [
        (
            "game",
            [game, tools(&["language"]), files("crates/tools/support/src/toml.rs", "rs")].concat(),
        ),
        ("desktop", [desktop, tools(&["support"])].concat()),
        ("tools", tools(&["course"])),
        ("staff", tools(&["course-staff"])),
        ("mark", tools(&["sandbox", "mark"])),
        ("classroom", [tools(&["classroom"]), files("crates/tools/classroom/src", "js")].concat()),
        ("media", tools(&["media"])),
    ];
    let texts = [
        ("lessons", lesson_files()),
        ("exercises", files("docs/exercises", "toml")),
        ("demos", files("docs/demos.toml", "toml")),
    ];
    let others = NOT_IN_A_LESSON.map(|text| ("lessons", text.to_string())).into();
    [gather(&messages, messages_in), gather(&texts, texts_in), others].concat()
}

fn gather(
    groups: &[(&'static str, Vec<PathBuf>)],
    find: fn(&Path) -> Vec<String>,
) -> Vec<(&'static str, String)> {
    let mut seen = std::collections::HashSet::new();
    let all = groups.iter().flat_map(|(file, paths)| {
        paths.iter().flat_map(move |path| find(path)).map(|text| (*file, text))
    });
    all.filter(|(_, text)| seen.insert(text.clone())).collect()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = walkdir::WalkDir::new(root().join(folder)).sort_by_file_name().into_iter();
    let paths = all.flatten().map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn messages_in(path: &Path) -> Vec<String> {
    let code = read(path);
    let mark = if path.extension().is_some_and(|end| end == "js") { "tr(" } else { "tr!(" };
    let is_marked = |literal: &Literal| {
        let before = literal.after.strip_suffix(mark);
        before.is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    };
    literals(&code).into_iter().filter(is_marked).map(|literal| literal.text).collect()
}

/// The sources of every lesson, draft and starter.
fn lesson_files() -> Vec<PathBuf> {
    let mut all = files("crates", "rs");
    all.retain(|path| {
        let mut parts = path.strip_prefix(root().join("crates")).unwrap().iter();
        let (name, folder) = (parts.next().unwrap(), parts.next().unwrap());
        let is_ours = NOT_LESSONS.iter().any(|ours| name == *ours);
        !is_ours && (folder == "src" || folder == "examples")
    });
    all
}

fn texts_in(path: &Path) -> Vec<String> {
    let source = read(path);
    if path.extension().is_some_and(|extension| extension == "toml") {
        return support::toml::read(&source, |file| Ok(shown_fields(file))).unwrap();
    }
    let idea = source.contains("fn main()").then(|| source.lines().next().unwrap());
    let mut texts: Vec<_> = idea.iter().map(|line| line.replace("//! ", "")).collect();
    // A program in plain SDL does not go through `common`.
    if !source.contains("sdl2::init") && !path.iter().any(|part| part == "plain_sdl2") {
        let shown = literals(&source).into_iter().filter(is_shown_by_a_lesson);
        texts.extend(shown.map(|literal| with_plain_places(&literal.text)));
    }
    texts
}

/// Whether it has a word in it, and is not the name of a setting, a file or a variable.
fn is_shown_by_a_lesson(Literal { after, text }: &Literal) -> bool {
    let before_names = ["Setting::new(", "Setting::whole(", "Setting::switch(", "env!("];
    let is_name = before_names.iter().any(|call| after.ends_with(call));
    let is_file = text.ends_with(".png") || text.ends_with(".wav") || text.ends_with('/');
    let plain = with_plain_places(text);
    let has_a_word = plain.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 2);
    has_a_word && !is_name && !is_file
}

/// `Best {}` for `Best {best}`.
fn with_plain_places(text: &str) -> String {
    on_one_line(&Template::parse(text).unwrap().words.join("{}"))
}

fn shown_fields(value: Value) -> Vec<String> {
    if let Ok(fields) = value.fields() {
        fields.flat_map(shown_fields).collect()
    } else if let Ok(items) = value.items() {
        items.flat_map(shown_fields).collect()
    } else if SHOWN_FIELDS.contains(&value.name) {
        vec![on_one_line(value.text().unwrap())]
    } else {
        Vec::new()
    }
}
