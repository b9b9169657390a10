//! Writes a student's crate. Those live under `my/`, outside the workspace.

use crate::files;
use crate::program::{PLAIN_SDL, Sources};
use anyhow::Result;
use std::path::Path;

/// From a crate under `my/`.
pub const COMMON: &str = "../../crates/common";
const CARGO_SETTINGS: &str = ".cargo/config.toml";

/// Writes a crate into a folder that is two deep in the course.
pub fn fill(root: &Path, folder: &Path, name: &str, sources: &Sources) -> Result<()> {
    write_manifest(root, folder, name, &sources.origin)?;
    let source = folder.join("src");
    sources.files.iter().try_for_each(|(name, text)| files::write(&source.join(name), text))
}

/// Writes `Cargo.toml`, and the course's `Cargo.lock` so that what is built is used again.
pub fn write_manifest(root: &Path, folder: &Path, name: &str, origin: &str) -> Result<()> {
    files::write(&folder.join("Cargo.toml"), manifest(root, name, origin)?)?;
    files::copy(&root.join("Cargo.lock"), &folder.join("Cargo.lock"))
}

pub fn manifest(root: &Path, name: &str, origin: &str) -> Result<String> {
    let workspace = files::read(&root.join("Cargo.toml"))?;
    let sdl = workspace.lines().find(|line| line.starts_with("sdl2 =") && origin == PLAIN_SDL);
    let sdl = sdl.map(|line| format!("{line}\n")).unwrap_or_default();
    Ok(format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[package.metadata.course]
from = "{origin}"

[dependencies]
common = {{ path = "{COMMON}" }}
{sdl}
# A workspace of its own, so that a mistake in this file cannot stop the lessons.
[workspace]
"#
    ))
}

/// Makes `cargo course` work in a new crate, and in its `src`.
pub fn write_aliases(folder: &Path) -> Result<()> {
    files::write(&folder.join(CARGO_SETTINGS), alias(0))?;
    files::write(&folder.join("src").join(CARGO_SETTINGS), alias(1))
}

pub fn has_own_cargo_settings(folder: &Path) -> bool {
    let is_ours = || files::read(&folder.join(CARGO_SETTINGS)).is_ok_and(|text| text == alias(0));
    folder.join(".cargo").exists() && !is_ours()
}

/// The course's own alias looks for `course` in the nearest workspace, which here is the student's.
/// A path in an alias starts from the current folder, so each depth in a crate needs its own.
fn alias(depth: usize) -> String {
    let up = "../".repeat(depth + 2);
    format!(
        r#"# Lets `cargo course` work in this folder too.
[alias]
course = "run --manifest-path {up}Cargo.toml --package course --"
"#
    )
}
