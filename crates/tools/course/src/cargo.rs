//! Runs cargo, and reads what it reports about a build.

use crate::diagnostics::Diagnostic;
use crate::{files, json, process};
use anyhow::{Result, ensure};
use language::tr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tinyjson::JsonValue;

/// Long enough for the first build on a slow laptop.
pub const BUILD_TIME: Duration = Duration::from_secs(30 * 60);

/// With this flag, cargo reports what it built as data, and prints the compiler's messages itself.
pub const JSON: &str = "--message-format=json-render-diagnostics";

/// `cargo VERB` for the crate or workspace in `folder`, whatever the current folder is.
pub fn command(verb: &str, folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.arg(verb);
    if !std::env::current_dir().is_ok_and(|here| here == folder) {
        command.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    }
    command
}

/// Has cargo use the libraries that the course has built, and not build its own in the crate.
pub fn share_target(command: &mut Command, root: &Path) {
    const VARIABLE: &str = "CARGO_TARGET_DIR";
    command.env(VARIABLE, std::env::var_os(VARIABLE).unwrap_or(root.join("target").into()));
}

/// Builds, and gives the programs that were built. The error is what the compiler said.
pub fn executables(build: &mut Command) -> Result<Vec<PathBuf>> {
    let built = process::capture(build.args([JSON, "--quiet"]), BUILD_TIME)?;
    ensure!(built.status.is_some(), tr!("the build did not end"));
    ensure!(built.succeeded(), "{}", built.stderr.trim_end());
    let artifacts = Messages::parse(&built.stdout).artifacts.into_iter();
    Ok(artifacts.filter_map(|artifact| artifact.executable).collect())
}

/// What cargo reported during a build.
#[derive(Default)]
pub struct Messages {
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<Diagnostic>,
    /// Where build scripts found the system's libraries, as `rustc -L` takes them.
    pub link_paths: Vec<String>,
}

/// A library, a program or a build script that is now built.
pub struct Artifact {
    pub manifest: PathBuf,
    pub executable: Option<PathBuf>,
    /// A library's code and its metadata. A newer cargo keeps them apart, and `rustc` needs both.
    pub library_files: Vec<PathBuf>,
    /// Whether cargo used what it had built before, and compiled nothing.
    pub is_reused: bool,
}

impl Messages {
    pub fn parse(stdout: &str) -> Messages {
        let mut messages = Messages::default();
        for line in json::lines(stdout) {
            messages.artifacts.extend(Artifact::from_json(&line));
            messages
                .diagnostics
                .extend(json::field(&line, "message").and_then(Diagnostic::from_json));
            messages.link_paths.extend(json::texts(&line, "linked_paths").map(String::from));
        }
        messages
    }
}

impl Artifact {
    fn from_json(line: &JsonValue) -> Option<Artifact> {
        let is_of_a_library = |name: &&str| name.ends_with(".rlib") || name.ends_with(".rmeta");
        let library_files = json::texts(line, "filenames").filter(is_of_a_library);
        Some(Artifact {
            manifest: json::text(line, "manifest_path")?.into(),
            executable: json::text(line, "executable").map(PathBuf::from),
            library_files: library_files.map(PathBuf::from).collect(),
            is_reused: json::switch(line, "fresh")?,
        })
    }

    /// Whether it was built from the crate in `folder`.
    pub fn is_from(&self, folder: &Path) -> bool {
        files::are_the_same(&self.manifest, &folder.join("Cargo.toml"))
    }
}
