//! The jobs that other tools do. Their libraries are slow to build, and no class needs them at once.

use crate::refusal;
use anyhow::{Result, bail};
use course::cargo::BUILD_TIME;
use course::on_demand::OnDemand;
use course::{files, process};
use language::{Language, tr};
use mark::spreadsheet::Spreadsheet;
use std::path::Path;
use tempfile::NamedTempFile;

pub struct Converted {
    pub file_name: String,
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
}

/// `upload` is the file that the student called `name`.
pub fn convert(root: &Path, name: &str, upload: &Path) -> Result<Converted> {
    let said = run(root, "add", &[name.as_ref(), upload])?;
    let mut lines = said.lines().map(String::from);
    let file_name = lines.next().unwrap_or_default();
    Ok(Converted { file_name, bytes: files::read_bytes(upload)?, notes: lines.collect() })
}

pub fn workbook(root: &Path, table: Spreadsheet) -> Result<Vec<u8>> {
    let path = NamedTempFile::new()?.into_temp_path();
    files::write(&path, table.json()?)?;
    run(root, "mark", &[&path])?;
    files::read_bytes(&path)
}

/// Builds them, so that they are there when there is no internet.
pub fn prepare(root: &Path) -> Result<()> {
    for tool in ["add", "mark"].into_iter().filter_map(OnDemand::find) {
        process::capture(tool.command(root).arg("--help"), BUILD_TIME).and_then(printed)?;
    }
    Ok(())
}

fn run(root: &Path, tool: &str, words: &[&Path]) -> Result<String> {
    let mut command = OnDemand::find(tool).expect("it is listed").command(root);
    command
        .args(["--for-server", "--"])
        .args(words)
        .env(language::VARIABLE, Language::current().tag());
    process::capture(&mut command, BUILD_TIME).and_then(printed)
}

fn printed(finished: process::Finished) -> Result<String> {
    match finished.status.and_then(|status| status.code()) {
        Some(0) => Ok(finished.stdout),
        Some(1) => Err(refusal::invalid(finished.stdout.trim_end())),
        _ => {
            bail!(tr!("a tool of the server failed:\n{cause}", cause = finished.stderr.trim_end()))
        }
    }
}
