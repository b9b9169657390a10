//! Runs cargo, and reads what it reports about a build.

use crate::process;
use anyhow::{Result, ensure};
use language::tr;
use std::collections::HashMap;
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
    pub errors: Vec<CompilerError>,
}

/// A library, a program or a build script that is now built.
pub struct Artifact {
    pub manifest: PathBuf,
    pub executable: Option<PathBuf>,
    /// Whether cargo used what it had built before, and compiled nothing.
    pub is_reused: bool,
}

pub struct CompilerError {
    pub manifest: PathBuf,
    /// As the compiler prints it.
    pub text: String,
    /// Whether it points at some code. A failure to link, or to write a file, does not.
    pub is_in_code: bool,
}

impl Messages {
    pub fn parse(stdout: &str) -> Messages {
        let mut messages = Messages::default();
        for line in stdout.lines().filter_map(|line| line.parse::<JsonValue>().ok()) {
            let manifest = text(&line, "manifest_path").unwrap_or_default().into();
            if let Some(&JsonValue::Boolean(is_reused)) = field(&line, "fresh") {
                let executable = text(&line, "executable").map(PathBuf::from);
                messages.artifacts.push(Artifact { manifest, executable, is_reused });
            } else if let Some(message) = field(&line, "message")
                && text(message, "level").is_some_and(|level| level.starts_with("error"))
            {
                let places = field(message, "spans").and_then(JsonValue::get::<Vec<_>>);
                messages.errors.push(CompilerError {
                    manifest,
                    text: text(message, "rendered").unwrap_or_default().into(),
                    is_in_code: places.is_some_and(|places| !places.is_empty()),
                });
            }
        }
        messages
    }
}

/// A field of a JSON object.
pub fn field<'a>(object: &'a JsonValue, name: &str) -> Option<&'a JsonValue> {
    object.get::<HashMap<_, _>>()?.get(name)
}

/// A field of a JSON object, if it is a string.
pub fn text<'a>(object: &'a JsonValue, name: &str) -> Option<&'a str> {
    field(object, name)?.get::<String>().map(String::as_str)
}
