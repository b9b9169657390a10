//! The difference between two programs, as a unified diff, and applying one.

use crate::files;
use crate::program::{Program, Sources};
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
        let hunks = hunks(old_text, new_text, context);
        if !hunks.is_empty() {
            diffs.push(FileDiff { name: name.clone(), paths: [old_path, new_path], hunks });
        }
    }
    Ok(diffs)
}

/// Each starts with its `@@` line.
pub fn hunks(old: &str, new: &str, context: usize) -> Vec<String> {
    let patch = diffy::DiffOptions::new().set_context_len(context).create_patch(old, new);
    let text =
        diffy::PatchFormatter::new().suppress_blank_empty(false).fmt_patch(&patch).to_string();
    text.split("\n@@").skip(1).map(|hunk| format!("@@{}", hunk.trim_end_matches('\n'))).collect()
}

/// Applies what `cargo course diff` printed. Any words before the diff are skipped.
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
