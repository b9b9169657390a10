//! The difference between two programs, as a unified diff, and applying one.

use crate::catalog::{Kind, Program, Sources};
use crate::stdout::say;
use crate::{files, student};
use anstream::eprintln;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::Path;

pub struct FileDiff {
    /// Within `src`.
    pub name: String,
    /// From the top of the repository, or `/dev/null`.
    pub paths: [String; 2],
    /// Each starts with its `@@` line.
    pub hunks: Vec<String>,
}

pub fn between(
    root: &Path,
    old: Option<&Program>,
    new: &Program,
    context: usize,
) -> Result<Vec<FileDiff>> {
    let sides = [
        (old, old.map(Program::sources).transpose()?.unwrap_or_default()),
        (Some(new), new.sources()?),
    ];
    let names: BTreeSet<_> = sides.iter().flat_map(|(_, sources)| sources.files.keys()).collect();
    let mut diffs = Vec::new();
    for name in names {
        let [(old_path, old_text), (new_path, new_text)] =
            sides.each_ref().map(|(program, sources)| match program.zip(sources.files.get(name)) {
                Some((program, text)) => {
                    (files::relative(&program.path_of(name), root), text.as_str())
                }
                None => ("/dev/null".to_string(), ""),
            });
        let patch =
            diffy::DiffOptions::new().set_context_len(context).create_patch(old_text, new_text);
        let text =
            diffy::PatchFormatter::new().suppress_blank_empty(false).fmt_patch(&patch).to_string();
        let hunks: Vec<_> = text
            .split("\n@@")
            .skip(1)
            .map(|hunk| format!("@@{}", hunk.trim_end_matches('\n')))
            .collect();
        if !hunks.is_empty() {
            diffs.push(FileDiff { name: name.clone(), paths: [old_path, new_path], hunks });
        }
    }
    Ok(diffs)
}

/// What a program is compared with when nothing else is named.
fn before(root: &Path, program: &Program) -> Result<Option<Program>> {
    if let Kind::Student(folder) = &program.kind {
        let unknown = || {
            format!(
                "{}'s Cargo.toml does not say where it came from: name two programs",
                program.name
            )
        };
        return Program::of_course(root, &student::origin(folder).with_context(unknown)?).map(Some);
    }
    let earlier: Vec<_> =
        Program::all(root).into_iter().take_while(|other| other.name != program.name).collect();
    let lesson =
        earlier.iter().rfind(|other| other.kind == Kind::Lesson && program.kind == Kind::Lesson);
    Ok(lesson.or(earlier.last()).cloned())
}

pub fn show(root: &Path, first: &str, second: Option<&str>) -> Result<()> {
    let first = Program::find(root, first)?;
    let (old, new) = match second {
        Some(second) => (Some(first), Program::find(root, second)?),
        None => (before(root, &first)?, first),
    };
    let diffs = between(root, old.as_ref(), &new, 3)?;
    if diffs.is_empty() {
        eprintln!("There is no difference.");
    }
    for FileDiff { paths: [old, new], hunks, .. } in diffs {
        say(format!("\x1b[1m--- {old}\n+++ {new}\x1b[0m"))?;
        for line in hunks.iter().flat_map(|hunk| hunk.lines()) {
            let color = match line.chars().next() {
                Some('+') => 32,
                Some('-') => 31,
                Some('@') => 36,
                _ => 0,
            };
            say(format!("\x1b[{color}m{line}\x1b[0m"))?;
        }
    }
    Ok(())
}

/// Applies what `cargo course diff` printed. Any words before the diff are passed over.
pub fn apply(diff: &str, sources: &mut Sources) -> Result<()> {
    for part in format!("\n{diff}").split("\n--- ").skip(1) {
        let text = format!("--- {}\n", part.trim_end_matches('\n'));
        let patch = diffy::Patch::from_str(&text)?;
        let path = patch.modified().and_then(|path| path.split_once("/src/"));
        let (_, name) = path.context("a file in it is not under src")?;
        let file = sources.files.entry(name.to_string()).or_default();
        *file = diffy::apply(file, &patch).with_context(|| format!("it does not fit {name}"))?;
    }
    Ok(())
}
