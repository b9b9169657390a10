//! The code, diffs, exercises and demonstrations that pages show.
//!
//! Code is found by its words, never by its line.

use anyhow::{Context, Result, bail, ensure};
use course::catalog::Catalog;
use course::demo::Demo;
use course::exercise::Exercise;
use course::program::Kind;
use course::{diff, files};
use language::{Language, tr, translated};
use std::fmt::Write;
use std::path::Path;

/// `PATH`, or `PATH: WORDS` for the item or statement that has those words on its first line, or
/// `PATH: WORDS ... WORDS` for all from one such to another.
pub fn code(root: &Path, request: &str) -> Result<String> {
    let (path, words) = request.split_once(": ").unwrap_or((request, ""));
    let text = files::read(&root.join(path))?;
    let mut lines: Vec<_> = text.lines().collect();
    if !words.is_empty() {
        let (first, last) = words.split_once(" ... ").unwrap_or((words, words));
        let starts: Vec<_> = (0..lines.len()).filter(|&n| lines[n].contains(first)).collect();
        let [start] = starts[..] else {
            bail!("`{first}` is on {} lines of {path}, and must be on one", starts.len());
        };
        let last_start = (start..lines.len()).find(|&n| lines[n].contains(last));
        let end = end_of(
            &lines,
            last_start.with_context(|| format!("`{last}` does not follow `{first}`"))?,
        );
        let is_preamble =
            |line: &&&str| line.trim().starts_with("//") || line.trim().starts_with("#[");
        let preamble = lines[..start].iter().rev().take_while(is_preamble).count();
        lines = lines[start - preamble..=end].to_vec();
    }
    let indents = lines.iter().filter(|line| !line.is_empty());
    let indent = indents.map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    let lines: Vec<_> = lines.iter().map(|line| line.get(indent..).unwrap_or_default()).collect();
    Ok(format!("// {path}\n{}", lines.join("\n")))
}

/// The last line of what starts on line `start`. It relies on rustfmt's layout.
fn end_of(lines: &[&str], start: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut open = 0;
    for (n, line) in lines.iter().enumerate().skip(start) {
        open += line.matches(['(', '[', '{']).count() as i32;
        open -= line.matches([')', ']', '}']).count() as i32;
        let ends_block = lines.get(n + 1).is_some_and(|next| indent(next) < indent(lines[start]));
        if open <= 0 && (line.ends_with([';', '}', ',']) || ends_block) {
            return n;
        }
    }
    start
}

/// `OLD NEW`, then perhaps one file's name, then perhaps `: WORDS` for the hunks that have them.
pub fn diff(catalog: &Catalog, request: &str) -> Result<String> {
    let (names, words) = request.split_once(": ").unwrap_or((request, ""));
    let (old, new, file) = match names.split_whitespace().collect::<Vec<_>>()[..] {
        [old, new] => (old, new, None),
        [old, new, file] => (old, new, Some(file)),
        _ => bail!("write it as `diff OLD NEW FILE: WORDS`; the last two may be left out"),
    };
    let (old, new) = (catalog.of_course(old)?, catalog.of_course(new)?);
    let mut text = String::new();
    for mut changed in diff::between(&catalog.root, Some(&old), &new, 2)? {
        changed
            .hunks
            .retain(|hunk| hunk.contains(words) && file.is_none_or(|file| file == changed.name));
        for (index, hunk) in changed.hunks.iter().enumerate() {
            // A file's name takes the place of the line numbers.
            writeln!(
                text,
                "@@ {} @@",
                if index == 0 { changed.paths[1].clone() } else { tr!("further down") }
            )?;
            for line in hunk.lines().skip(1) {
                writeln!(text, "{}", line.trim_end())?;
            }
        }
    }
    ensure!(!text.is_empty(), "there is no such difference");
    Ok(text)
}

pub fn exercises(catalog: &Catalog, program: &str) -> Result<String> {
    let mut exercises = Exercise::all(catalog)?;
    exercises.retain(|exercise| exercise.program == program && !exercise.is_teachers());
    let start = catalog.of_course(program)?;
    let least = if matches!(start.kind, Kind::Lesson(_)) && !start.is_plain_sdl() { 3 } else { 1 };
    ensure!(exercises.len() >= least, "{program} has fewer than {least} exercises");
    for Exercise { title, task, hint, .. } in &exercises {
        [title, task, hint].into_iter().try_for_each(|words| in_full(words).map(drop))?;
    }
    Ok(format!("\n{}", exercises.iter().map(exercise).collect::<String>()))
}

pub fn exercise(exercise: &Exercise) -> String {
    let Exercise { name, program, minutes, .. } = exercise;
    let [title, task, hint] =
        [&exercise.title, &exercise.task, &exercise.hint].map(|it| translated(it.trim()));
    let (heading, label) = (tr!("{title} ({minutes} minutes)", title, minutes), tr!("Hint"));
    format!(
        "### {heading}\n\n{task}\n\n\
         ```sh\n\
         cargo course new my_{name} --from {program}\n\
         cargo course run my_{name}\n\
         cargo course check my_{name} {name}\n\
         ```\n\n\
         <details><summary>{label}</summary>\n\n{hint}\n\n</details>\n\n"
    )
}

/// The demonstrations with these names.
pub fn demos(catalog: &Catalog, names: &str) -> Result<String> {
    let mut commands = String::new();
    for name in names.split_whitespace() {
        let Demo { number, title, .. } = Demo::find(&catalog.root, name)?;
        writeln!(commands, "cargo course demo {number:<2}    # {}", in_full(&title)?)?;
    }
    Ok(format!("\n```sh\n{commands}```\n\n"))
}

/// Words in the page's language. A Chinese page may not fall back on English, as a program may.
fn in_full(english: &str) -> Result<String> {
    let (english, words) = (english.trim(), translated(english.trim()));
    ensure!(
        Language::current() == Language::English || words != english,
        "this is new or has changed, so crates/tools/language/zh has no Chinese for it: {english}"
    );
    Ok(words)
}
