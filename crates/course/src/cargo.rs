//! Runs cargo, and the programs that it builds.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Long enough for the first build on a slow laptop.
const BUILD_TIME: Duration = Duration::from_secs(30 * 60);

pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a command in this one's place, so that Ctrl-C and the exit status are its own.
pub fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let error = match ctrlc::set_handler(|| {}).map_err(std::io::Error::other).and(command.status())
    {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(error).context("cannot run cargo")
}

pub struct Finished {
    /// There is none if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs a command, stopping it if it takes longer than `limit`.
pub fn capture(command: &mut Command, limit: Duration) -> Result<Finished> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let (stdout, stderr) = (child.stdout.take().map(tail), child.stderr.take().map(tail));
    let start = Instant::now();
    let mut status = None;
    while status.is_none() && start.elapsed() < limit {
        std::thread::sleep(Duration::from_millis(5));
        status = child.try_wait()?;
    }
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    // Something that the program started may hold its pipes open for ever.
    let text = |pipe: Option<std::sync::mpsc::Receiver<String>>| {
        pipe.and_then(|pipe| pipe.recv_timeout(Duration::from_secs(5)).ok()).unwrap_or_default()
    };
    Ok(Finished { status, stdout: text(stdout), stderr: text(stderr) })
}

/// Reads a pipe to its end, keeping only the last megabytes: an endless loop can print a lot.
fn tail(mut pipe: impl Read + Send + 'static) -> std::sync::mpsc::Receiver<String> {
    const PIECE: usize = 4_000_000;
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        while pipe.by_ref().take(PIECE as u64).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
            bytes.drain(..bytes.len().saturating_sub(PIECE));
        }
        sender.send(String::from_utf8_lossy(&bytes).into_owned()).ok();
    });
    receiver
}

/// Add this to a build's command, for `executables` to read.
pub const JSON: &str = "--message-format=json-render-diagnostics";

/// Builds, and gives the programs that were built. The error is what the compiler said.
pub fn executables(build: &mut Command) -> Result<Vec<PathBuf>> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }

    let built = capture(build.env("CARGO_TERM_QUIET", "true"), BUILD_TIME)?;
    ensure!(built.status.is_some(), "the build did not end");
    ensure!(built.succeeded(), "{}", built.stderr.trim_end());
    let artifacts = built.stdout.lines().filter_map(|line| serde_json::from_str(line).ok());
    let paths: Vec<_> = artifacts.map(|Artifact { executable }| executable).collect();
    ensure!(!paths.is_empty(), "error: the crate has no src/main.rs");
    Ok(paths)
}

#[derive(Deserialize)]
pub struct Metadata {
    pub target_directory: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub manifest_path: PathBuf,
}

pub fn metadata(flags: &[&str]) -> Result<Metadata> {
    let told = capture(command().args(["metadata", "--format-version=1"]).args(flags), BUILD_TIME)?;
    ensure!(told.succeeded(), "{}", told.stderr);
    Ok(serde_json::from_str(&told.stdout)?)
}
