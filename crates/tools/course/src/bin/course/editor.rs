//! Tells rust-analyzer, in VS Code, about the crates in `my`. It would see only the workspace.

use anyhow::{Context, Result};
use course::files;
use language::tr;
use std::collections::HashMap;
use std::path::Path;
use tinyjson::JsonValue;

const SETTINGS: &str = ".vscode/settings.json";
const PROJECTS: &str = "rust-analyzer.linkedProjects";

/// Any other settings in the file stay.
pub fn link_projects(root: &Path) -> Result<()> {
    let folders = files::children(&root.join("my")).unwrap_or_default().into_iter();
    let manifests = folders.map(|folder| folder.join("Cargo.toml")).filter(|path| path.is_file());
    let mut projects = Vec::from_iter(manifests.map(|path| files::relative(&path, root).into()));
    let path = root.join(SETTINGS);
    if projects.is_empty() && !path.exists() {
        return Ok(());
    }
    let text = if path.exists() { files::read(&path)? } else { "{}".into() };
    let old = text.parse::<JsonValue>().ok().and_then(|json| json.get::<HashMap<_, _>>().cloned());
    let old = old.with_context(|| {
        tr!(
            "{SETTINGS} is not plain JSON, so add this crate's Cargo.toml to `{PROJECTS}` yourself",
            SETTINGS,
            PROJECTS
        )
    })?;

    let listed = old.get(PROJECTS).and_then(JsonValue::get::<Vec<_>>).cloned();
    let mut others = listed.unwrap_or(vec![String::from("Cargo.toml").into()]);
    others.retain(|it| !it.get::<String>().is_some_and(|path| path.starts_with("my/")));
    projects.extend(others);
    let mut new = old.clone();
    new.insert(PROJECTS.into(), projects.into());
    // Or else each crate would compile `common` for itself, and each save would check every tool.
    new.insert(
        "rust-analyzer.cargo.targetDir".into(),
        root.join("target/editor").display().to_string().into(),
    );
    new.entry("rust-analyzer.check.workspace".into()).or_insert(false.into());
    if new == old { Ok(()) } else { files::write(&path, JsonValue::from(new).format()? + "\n") }
}
