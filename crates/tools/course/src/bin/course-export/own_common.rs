//! Gives a game its own copy of `common`, and of the course's pictures and sounds that it uses.

use anyhow::Result;
use course::files;
use std::collections::BTreeMap;
use std::path::Path;
use toml_edit::{Array, DocumentMut, value};

/// The project's folder for all that comes from the course, which keeps its places there.
const FOLDER: &str = "course";
const CRATES: [&str; 3] = ["crates/common", "crates/tools/language", "crates/tools/support"];
const PARTS: [&str; 4] = ["Cargo.toml", "build.rs", "src", "zh"];

/// `project` has each file's bytes, by its path.
pub fn add(
    root: &Path,
    project: &mut BTreeMap<String, Vec<u8>>,
    manifest: &mut DocumentMut,
) -> Result<()> {
    let mut code = String::new();
    for (path, bytes) in project.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        if let Ok(text) = str::from_utf8(bytes) {
            code += text;
            *bytes = with_own_assets(text, path.matches('/').count()).into();
        }
    }
    let mut paths = files::children(&root.join("assets"))?;
    // A macro may put a name and its ending together.
    let is_named = |stem: String| {
        [format!("{stem}."), format!("\"{stem}\"")].iter().any(|it| code.contains(it))
    };
    paths.retain(|path| {
        code.contains("../assets/") && is_named(files::name(&path.with_extension("")))
    });
    paths.push(root.join("LICENSE"));
    for part in CRATES.iter().flat_map(|folder| PARTS.map(|part| root.join(folder).join(part))) {
        paths.extend(if part.is_dir() { files::walk(&part)? } else { vec![part] });
    }
    for path in paths.iter().filter(|path| path.is_file()) {
        project
            .insert(format!("{FOLDER}/{}", files::relative(path, root)), files::read_bytes(path)?);
    }
    project.insert(format!("{FOLDER}/Cargo.toml"), workspace(root)?.into());

    manifest["dependencies"]["common"]["path"] = value(format!("{FOLDER}/{}", CRATES[0]));
    manifest["workspace"]["exclude"] = value(Array::from_iter([FOLDER]));
    // Otherwise the lab is slow.
    manifest.entry("profile").or_insert(toml_edit::table())["dev"]["package"]["common"]["opt-level"] =
        value(1);
    Ok(())
}

/// Leads the paths to the course's `assets` into `FOLDER`, in a file that is `depth` folders down.
fn with_own_assets(code: &str, depth: usize) -> String {
    let up = "../".repeat(depth);
    let code = code.replace(&format!("\"{up}../../assets/"), &format!("\"{up}{FOLDER}/assets/"));
    code.replace("\"/../../assets/", &format!("\"/{FOLDER}/assets/"))
}

/// Those crates take their versions and their dependencies from it.
fn workspace(root: &Path) -> Result<String> {
    let mut manifest: DocumentMut = files::read(&root.join("Cargo.toml"))?.parse()?;
    manifest["workspace"]["members"] = value(Array::from_iter(CRATES));
    if let Some(workspace) = manifest["workspace"].as_table_mut() {
        workspace.retain(|key, _| !["default-members", "exclude"].contains(&key));
    }
    Ok(manifest.to_string())
}
