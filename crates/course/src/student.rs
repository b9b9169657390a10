//! Students' crates, which live under `my/` and outside the workspace.

use crate::catalog::{PLAIN_SDL, Program, Sources, same_name};
use crate::files;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Names that Rust, cargo or Windows keeps for itself.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc_macro std test build deps examples incremental target aux \
    con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 \
    lpt8 lpt9";

pub fn all(root: &Path) -> Vec<Program> {
    let folders = files::children(&root.join("my")).unwrap_or_default().into_iter();
    let folders = folders.filter(|path| path.is_dir());
    folders.map(|folder| Program::in_folder(&files::name(&folder), &folder)).collect()
}

/// The program that the crate in `folder` was copied from.
pub fn origin(folder: &Path) -> Option<String> {
    let manifest: toml::Value = files::read_toml(&folder.join("Cargo.toml")).ok()?;
    let from = manifest.get("package")?.get("metadata")?.get("course")?.get("from")?;
    Some(from.as_str()?.to_string())
}

pub fn create(root: &Path, name: &str, sources: &Sources) -> Result<()> {
    check_name(root, name)?;
    let folder = root.join("my").join(name);
    let made = std::fs::create_dir_all(root.join("my")).and_then(|()| std::fs::create_dir(&folder));
    made.with_context(|| format!("cannot make my/{name}"))?;
    // The folder is new, so removing it loses nothing.
    fill(root, &folder, name, sources).inspect_err(|_| drop(std::fs::remove_dir_all(&folder)))
}

fn check_name(root: &Path, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(is_allowed)
            && name.len() <= 64,
        "`{name}` cannot be a crate's name: use up to 64 of a-z, 0-9 and _, starting with a letter, \
         such as my_game"
    );
    let is_reserved = RESERVED.split_whitespace().any(|word| same_name(word, name));
    ensure!(!is_reserved, "the name `{name}` is reserved: try my_{name}");

    let lock = files::read(&root.join("Cargo.lock"))?;
    let mut packages = lock.lines().filter_map(|line| line.strip_prefix("name = "));
    let is_ours = packages.any(|package| same_name(package.trim_matches('"'), name));
    ensure!(
        !is_ours && Program::of_course(root, name).is_err(),
        "the name `{name}` is taken by the course: try my_{name}"
    );

    let others = files::children(&root.join("my")).unwrap_or_default();
    let twin = others.iter().map(|path| files::name(path)).find(|other| same_name(other, name));
    ensure!(
        twin.is_none(),
        "my/{} already exists, and is left as it is: choose another name",
        twin.unwrap_or_default()
    );
    Ok(())
}

/// Writes a crate into a folder that is two deep in the repository.
pub fn fill(root: &Path, folder: &Path, name: &str, sources: &Sources) -> Result<()> {
    let workspace = files::read(&root.join("Cargo.toml"))?;
    let profiles = workspace.find("[profile.").map_or("", |start| &workspace[start..]);
    let sdl =
        workspace.lines().find(|line| line.starts_with("sdl2 =") && sources.origin == PLAIN_SDL);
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

# The same as the course's, so that what is already built is used again.
{profiles}"#,
        origin = sources.origin,
        sdl = sdl.map(|line| format!("{line}\n")).unwrap_or_default(),
    );
    files::write(&folder.join("Cargo.toml"), manifest)?;
    files::copy(&root.join("Cargo.lock"), &folder.join("Cargo.lock"))?;
    sources
        .files
        .iter()
        .try_for_each(|(name, text)| files::write(&folder.join("src").join(name), text))
}
