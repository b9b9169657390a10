//! Writes a student's crate. Those live under `my/`, outside the workspace.

use crate::files;
use crate::program::{Sources, is_plain_sdl};
use anyhow::Result;
use std::path::Path;

/// From a crate under `my/`.
pub const COMMON: &str = "../../crates/common";
const CARGO_SETTINGS: &str = ".cargo/config.toml";

/// The same versions and features as the course's, so that nothing more is downloaded.
const PLAIN_SDL: &str = r#"anyhow = { version = "1", default-features = false }
glam = { version = "0.34", default-features = false, features = ["std", "f64"] }
rand = { version = "~0.10", default-features = false }
# 0.39 does not link against SDL older than 2.28.
sdl2 = "=0.38.1"

# On Windows, SDL itself is compiled too.
[target.'cfg(windows)'.dependencies]
sdl2 = { version = "=0.38.1", features = ["bundled", "static-link"] }

# This finds Homebrew's SDL.
[target.'cfg(target_os = "macos")'.dependencies]
sdl2 = { version = "=0.38.1", features = ["use-pkgconfig"] }"#;

/// Writes a crate into a folder that is two deep in the course.
pub fn fill(root: &Path, folder: &Path, name: &str, sources: &Sources) -> Result<()> {
    write_manifest(root, folder, name, &sources.origin)?;
    let source = folder.join("src");
    sources.files.iter().try_for_each(|(name, text)| files::write(&source.join(name), text))?;
    if !is_plain_sdl(&sources.origin) {
        return Ok(());
    }
    // Such a program opens its files as it runs.
    for asset in files::children(&root.join("assets"))? {
        let path = files::relative(&asset, root);
        if sources.files.values().any(|text| text.contains(&format!("\"{path}\""))) {
            files::copy(&asset, &folder.join(path))?;
        }
    }
    Ok(())
}

/// Writes `Cargo.toml`, and the course's `Cargo.lock` so that what is built is used again.
pub fn write_manifest(root: &Path, folder: &Path, name: &str, origin: &str) -> Result<()> {
    files::write(&folder.join("Cargo.toml"), manifest(name, origin))?;
    files::copy(&root.join("Cargo.lock"), &folder.join("Cargo.lock"))
}

pub fn manifest(name: &str, origin: &str) -> String {
    let common = format!(r#"common = {{ path = "{COMMON}" }}"#);
    let dependencies = if is_plain_sdl(origin) { PLAIN_SDL } else { &common };
    let library = if origin == "plain_sdl2" { "[lib]\nname = \"my_common\"\n\n" } else { "" };
    format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[package.metadata.course]
from = "{origin}"

{library}[dependencies]
{dependencies}

# A workspace of its own, so that a mistake in this file cannot stop the lessons.
[workspace]
"#
    )
}

/// What a crate in `my` has besides its manifest and its sources, by its path in the crate.
pub fn other_files(root: &Path) -> Result<[(String, Vec<u8>); 2]> {
    let lock = files::read_bytes(&root.join("Cargo.lock"))?;
    Ok([("Cargo.lock".into(), lock), (CARGO_SETTINGS.into(), alias(0).into())])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_sdl_has_the_dependencies_of_the_workspace() {
        let workspace = files::read(&testkit::root().join("Cargo.toml")).unwrap();
        let lines = PLAIN_SDL.lines().take_while(|line| !line.is_empty());
        let lines: Vec<_> = lines.filter(|line| !line.starts_with('#')).collect();
        testkit::assert_has(&workspace, &lines);
    }
}
