//! Writes a student's crate. Those live under `my/`, outside the workspace.

use crate::files;
use crate::program::{PLAIN_SDL, Program, Sources};
use anyhow::Result;
use std::path::Path;

/// The course's own alias looks for `course` in the nearest workspace, which here is the student's.
const ALIAS: &str = r#"# Lets `cargo course` work in this folder too.
[alias]
course = "run --manifest-path ../../Cargo.toml --package course --"
"#;

/// Writes a crate into a folder that is two deep in the course.
pub fn fill(root: &Path, folder: &Path, name: &str, sources: &Sources) -> Result<()> {
    write_manifest(root, folder, name, &sources.origin)?;
    let source = folder.join("src");
    sources.files.iter().try_for_each(|(name, text)| files::write(&source.join(name), text))
}

/// Writes `Cargo.toml`, and the course's `Cargo.lock` so that what is built is used again.
pub fn write_manifest(root: &Path, folder: &Path, name: &str, origin: &str) -> Result<()> {
    let workspace = files::read(&root.join("Cargo.toml"))?;
    let sdl = workspace.lines().find(|line| line.starts_with("sdl2 =") && origin == PLAIN_SDL);
    let sdl = sdl.map(|line| format!("{line}\n")).unwrap_or_default();
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[package.metadata.course]
from = "{origin}"

[dependencies]
common = {{ path = "../../crates/common" }}
{sdl}
# A workspace of its own, so that a slip in this file cannot stop the lessons.
[workspace]
"#
    );
    files::write(&folder.join("Cargo.toml"), manifest)?;
    files::copy(&root.join("Cargo.lock"), &folder.join("Cargo.lock"))
}

/// Makes `cargo course` work inside these crates under `my/`, but for any with cargo settings of
/// its own. An earlier release made crates without the alias, and copying can lose it.
pub fn add_missing_aliases(mine: &[Program]) {
    for Program { folder, .. } in mine {
        if folder.join("Cargo.toml").exists() && !folder.join(".cargo").exists() {
            // A crate that cannot be written to is still good to run and check.
            files::write(&folder.join(".cargo/config.toml"), ALIAS).ok();
        }
    }
}
