//! The licences of all that is linked into a program.

use anyhow::{Context, Result, ensure};
use course::catalog::Catalog;
use course::program::{Kind, Program};
use course::{cargo, files, json, process};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use tinyjson::JsonValue;

const NOTICES: [&str; 3] = ["licen", "copying", "copyright"];

pub fn text(catalog: &Catalog, program: &Program) -> Result<String> {
    let workspace = if program.kind == Kind::Student { &program.folder } else { &catalog.root };
    let mut tree = cargo::command("tree", &program.folder);
    let tree = output(tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]))?;
    let metadata: JsonValue =
        output(cargo::command("metadata", workspace).arg("--format-version=1"))?.parse()?;
    let packages = json::field(&metadata, "packages").and_then(JsonValue::get::<Vec<_>>);

    let mut text = String::from("The programs hold code and a font from these projects.\n");
    for package in packages.context("cargo listed no packages")? {
        let field = |name| json::text(package, name).unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if tree.lines().any(|line| line.trim_end_matches(" (*)") == title) {
            writeln!(text, "\n===== {title}: {} =====", field("license"))?;
            text += &notices_in(&Path::new(field("manifest_path")).with_file_name(""))?;
        }
    }
    Ok(text)
}

fn notices_in(folder: &Path) -> Result<String> {
    let mut text = String::new();
    for file in files::walk(folder)? {
        let name = files::name(&file).to_lowercase();
        if NOTICES.iter().any(|start| name.starts_with(start)) {
            writeln!(text, "\n--- {}\n\n{}", files::relative(&file, folder), files::read(&file)?)?;
        }
    }
    Ok(text)
}

fn output(command: &mut Command) -> Result<String> {
    let told = process::capture(command, cargo::BUILD_TIME)?;
    ensure!(told.succeeded(), "{}", told.stderr);
    Ok(told.stdout)
}
