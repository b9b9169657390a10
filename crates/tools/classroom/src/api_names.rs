//! The names that the editor offers. They are read from `common`, and their lines from the docs.

use anyhow::Result;
use course::files;
use language::tr;
use serde::Serialize;
use std::path::Path;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Name {
    /// What is typed before it, such as `frame.`.
    owner: &'static str,
    name: String,
    /// A method's brackets, with the names of its arguments.
    takes: String,
    line: String,
}

/// `page` is the text of `api.md`.
pub fn read(root: &Path, page: &str) -> Result<Vec<Name>> {
    let source = |file: &str| files::read(&root.join("crates/common/src").join(file));
    let mut all = Vec::new();
    for (owner, file, heading) in [
        ("frame.", "frame.rs", "## `Frame`"),
        ("screen.", "screen.rs", "## `Screen`"),
        ("Color::", "engine/sdl_shims/color.rs", "## `Color`"),
    ] {
        let section = page.split_once(heading).map_or("", |(_, rest)| rest);
        let items = source(file)?;
        let items = items.lines().filter_map(|line| item(line, owner.ends_with('.')));
        all.extend(items.map(|(name, takes)| Name {
            line: line_on(&name, section).unwrap_or_default(),
            owner,
            name,
            takes,
        }));
    }
    let keys = source("engine/sdl_shims/scancode.rs")?;
    let keys = keys.rsplit("scancodes! {").next().unwrap_or_default().split(',');
    all.extend(keys.filter_map(|key| key.trim().split_once(' ')).map(|(name, _)| Name {
        owner: "Scancode::",
        name: name.into(),
        takes: String::new(),
        line: tr!("The key {name}", name),
    }));
    Ok(all)
}

/// The name of a public member, and what it takes. Fields come only after a dot.
fn item(line: &str, has_fields: bool) -> Option<(String, String)> {
    let line = line.strip_prefix("    pub ")?;
    let (is_constant, line) =
        line.strip_prefix("const ").map_or((false, line), |rest| (true, rest));
    let Some((name, rest)) = line.strip_prefix("fn ").and_then(|it| it.split_once('(')) else {
        let name = line.split_once(':').filter(|_| is_constant || has_fields)?.0;
        return Some((name.into(), String::new()));
    };
    // Before each colon is an argument. It may be a pair, in brackets.
    let arguments =
        rest.rsplit_once(": ").map_or("", |(start, _)| start).split(": ").map(|piece| {
            let start = if piece.ends_with(')') { piece.rfind('(') } else { piece.rfind(' ') };
            piece[start.unwrap_or(0)..].trim()
        });
    Some((name.into(), format!("({})", Vec::from_iter(arguments).join(", "))))
}

/// The first sentence of the first row that is about `name`, without its links.
fn line_on(name: &str, section: &str) -> Option<String> {
    let is_named =
        |code: &str| code.split('(').next().unwrap_or(code).rsplit('.').next() == Some(name);
    let mut rows = section.lines().filter_map(|row| row.trim_matches(['|', ' ']).split_once(" | "));
    let (_, words) = rows.find(|(items, _)| items.split('`').any(is_named))?;
    Some(without_links(words.split(". ").next()?.split('。').next()?))
}

pub fn without_links(markdown: &str) -> String {
    let mut pieces = markdown.split("](");
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once(')').map_or(piece, |(_, rest)| rest));
    String::from_iter([start].into_iter().chain(rest)).replace('[', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_member_of_frame_and_screen_has_its_arguments_and_a_line_in_both_languages() {
        for docs in ["docs", "docs/zh"] {
            let page = files::read(&testkit::root().join(docs).join("api.md")).unwrap();
            let all = read(testkit::root(), &page).unwrap();
            let without = all.iter().filter(|it| it.line.is_empty() && it.owner != "Color::");
            assert_eq!(Vec::from_iter(without.map(|it| &it.name)), [""; 0], "{docs}");
            let shown = all.iter().map(|it| format!("{}{}{}\n", it.owner, it.name, it.takes));
            let wanted = ["frame.dt\n", "frame.mouse()", "frame.held(key)", "Scancode::Left\n"];
            let shown = String::from_iter(shown);
            testkit::assert_has(&shown, &wanted);
            testkit::assert_has(&shown, &["text(text, (x, y), height, color)", "RGB(r, g, b)"]);
            assert!(!shown.contains("advance") && !shown.contains("Color::r\n"));
        }
    }
}
