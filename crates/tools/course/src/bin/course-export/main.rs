//! `cargo course export`, which is built on demand.

mod own_common;
mod readme;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, Command};
use course::cargo::{self, BUILD_TIME};
use course::catalog::Catalog;
use course::cli::{self, path, word};
use course::program::{Kind, Program};
use course::terminal::say;
use course::{files, process, student};
use language::tr;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use toml_edit::{DocumentMut, Item};

const MANIFEST: &str = "Cargo.toml";
const CARGO_SETTINGS: &str = r#"[env]
# The SDL that is built from source on Windows asks for a CMake older than CMake 4 allows.
CMAKE_POLICY_VERSION_MINIMUM = "3.5"
"#;

/// Each file's bytes, by its path in the project.
type Project = BTreeMap<String, Vec<u8>>;

fn main() -> ExitCode {
    cli::main(&[(definition, export)])
}

fn definition() -> Command {
    Command::new("export")
        .arg(Arg::new("NAME").required(true).help(tr!("A lesson, a draft or a crate of your own")))
        .arg(path("FOLDER").required(true).help(tr!("Where to put it: a new or an empty folder")))
}

fn export(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let program = catalog.find(word(arguments, "NAME").unwrap_or_default())?;
    let folder = arguments.get_one::<PathBuf>("FOLDER").expect("it is required");
    let (path, is_empty) =
        (folder.display(), folder.read_dir().is_ok_and(|mut it| it.next().is_none()));
    ensure!(
        is_empty || folder.symlink_metadata().is_err(),
        tr!("{path} is not an empty folder, and is not changed: choose another", path)
    );

    let project = project_of(&catalog.root, &program)?;
    project.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
    // This takes what only the course needs out of `Cargo.lock`. If it cannot, the first build does.
    process::capture(
        cargo::command("update", folder).args(["--workspace", "--offline"]),
        BUILD_TIME,
    )?;
    say(tr!("Made {path}. In that folder, `cargo run` plays it.", path))?;
    Ok(true)
}

fn project_of(root: &Path, program: &Program) -> Result<Project> {
    let scratch = files::scratch(root)?;
    let mut folder = &*program.folder;
    if program.kind != Kind::Student {
        folder = scratch.path();
        student::fill(root, folder, &program.name, &program.sources()?)?;
    }
    let mut project = files_in(folder, folder)?;
    let path = folder.join(MANIFEST);
    let mut manifest: DocumentMut =
        files::read(&path)?.parse().with_context(|| files::cannot_read(&path))?;
    make_ordinary(&mut manifest);
    let uses_common = manifest.get("dependencies").is_some_and(|it| it.get("common").is_some());
    if uses_common {
        own_common::add(root, &mut project, &mut manifest)?;
    }
    check_it_needs_nothing_outside(&manifest)?;
    project.insert(MANIFEST.into(), manifest.to_string().into());

    let own_or = |name: &str, usual: &str| std::fs::read(folder.join(name)).unwrap_or(usual.into());
    let has_settings = student::has_own_cargo_settings(folder);
    let settings = if has_settings {
        own_or(".cargo/config.toml", CARGO_SETTINGS)
    } else {
        CARGO_SETTINGS.into()
    };
    project.insert(".cargo/config.toml".into(), settings);
    project.insert(".gitignore".into(), own_or(".gitignore", "/target\n"));
    project.entry("Cargo.lock".into()).or_insert(files::read_bytes(&root.join("Cargo.lock"))?);
    let has_readme = project.keys().any(|name| name.eq_ignore_ascii_case("README.md"));
    let readme = readme::text(&course::browser::page_name(program), uses_common);
    project
        .entry(if has_readme { "BUILDING.md" } else { "README.md" }.into())
        .or_insert(readme.into());
    Ok(project)
}

/// By their paths from `top`.
fn files_in(folder: &Path, top: &Path) -> Result<Project> {
    let entry = |path: &PathBuf| Ok((files::relative(path, top), files::read_bytes(path)?));
    files::walk(folder)?.iter().map(entry).collect()
}

fn make_ordinary(manifest: &mut DocumentMut) {
    let metadata =
        manifest.get_mut("package").and_then(|it| it.as_table_like_mut()?.get_mut("metadata"));
    metadata.and_then(Item::as_table_like_mut).map(|it| it.remove("course"));
    if let Some(workspace) =
        manifest.entry("workspace").or_insert(toml_edit::table()).as_table_mut()
    {
        workspace
            .decor_mut()
            .set_prefix("\n# It stands alone, even inside another project's folder.\n");
    }
}

fn check_it_needs_nothing_outside(manifest: &DocumentMut) -> Result<()> {
    let dependencies = manifest.get("dependencies").and_then(Item::as_table_like);
    for (name, dependency) in dependencies.iter().flat_map(|table| table.iter()) {
        ensure!(
            !dependency
                .get("path")
                .and_then(Item::as_str)
                .is_some_and(|path| path.starts_with("..")),
            tr!(
                "the dependency `{name}` is outside the crate: move it into the crate's folder",
                name
            )
        );
    }
    Ok(())
}
