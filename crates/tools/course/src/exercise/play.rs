//! Plays one replay into a program, and learns from its `--report` how that went.

use super::measure::Trace;
use crate::catalog::Catalog;
use crate::{build, files, process};
use anyhow::{Result, bail};
use language::tr;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use toml_reader::Value;

/// A replay takes a few milliseconds. The rest is for a slow laptop and its virus scanner.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The status of a Rust program whose `main` panics.
const PANIC_STATUS: i32 = 101;
/// How much is shown of what a program printed before it stopped.
const LAST_LINES: usize = 5;
const LONGEST_LINE: usize = 300;
/// Longer than any exercise's replay, so that a disk with room for its trace has room for theirs.
const TRIAL_REPLAY: &str = "frames = 10000";

/// Each text is a whole message for the student.
pub enum Outcome {
    /// With the settings that the replay sets and the program lacks.
    Ended {
        trace: Trace,
        unknown_settings: Vec<String>,
    },
    /// With the last frame that it completed.
    Panicked(String, usize),
    Hung(String),
    /// It does not allow a value that the replay sets.
    BadSetting(String),
    /// It ended early in some other way, which may be the machine's fault.
    Stopped(String),
}

/// An error is a fault of the machine, and not of the program.
pub fn play(root: &Path, executable: &Path, replay: &str) -> Result<Outcome> {
    let outcome = play_once(root, executable, replay)?;
    if let Outcome::Stopped(_) = outcome {
        let lesson = build::unchanged_lesson(&Catalog::open(root)?, &[])?;
        if let Outcome::Stopped(cause) = play_once(root, &lesson.path, TRIAL_REPLAY)? {
            bail!(tr!("this computer cannot run even an unchanged lesson. {cause}", cause));
        }
    }
    Ok(outcome)
}

fn play_once(root: &Path, executable: &Path, replay: &str) -> Result<Outcome> {
    let scratch = files::scratch(root)?;
    let [replay_path, trace, record, report] =
        ["replay.toml", "trace.csv", "run.toml", "report.toml"].map(|n| scratch.path().join(n));
    files::write(&replay_path, replay)?;
    let mut command = Command::new(executable);
    // The trace goes to a file, so that a student's `println!` does no harm. Without `--record`,
    // a panic would leave a recording somewhere else.
    command.arg("--headless").arg("--replay").arg(replay_path).arg("--trace").arg(&trace);
    command.arg("--record").arg(record).arg("--report").arg(&report);
    // Even a program that ignores `--headless` must put no window on a teacher's screen.
    command.current_dir(scratch.path()).env("RUST_BACKTRACE", "0").env("SDL_VIDEODRIVER", "dummy");
    let run = process::capture(&mut command, PATIENCE)?;

    let Some(status) = run.status else {
        let seconds = PATIENCE.as_secs();
        return Ok(Outcome::Hung(tr!(
            "It was still running after {seconds} seconds. Look for a loop that never ends.",
            seconds
        )));
    };
    let reported = files::read_toml(&report, |report| Ok(as_reported(report, &trace)));
    Ok(reported.unwrap_or_else(|_| without_a_report(status, &run.stderr)))
}

fn as_reported(report: Value, trace: &Path) -> Outcome {
    let text = |path| report.needed(path).and_then(Value::text).ok();
    if let Some(message) = text("panic.message") {
        let frames = report.needed("frames").and_then(Value::count).unwrap_or(0);
        let location = text("panic.location").unwrap_or_default();
        let what = tr!("It panicked after {frames} frames, at {location}:", frames, location);
        return Outcome::Panicked(format!("{what}\n{}", last_lines(message)), frames);
    }
    if let Some(why) = text("bad_setting") {
        return Outcome::BadSetting(tr!("It could not start: {why}", why));
    }
    if let Some(why) = text("error") {
        return Outcome::Stopped(tr!("It stopped: {why}", why));
    }
    let unknown = report.list("unknown_settings", Value::text).unwrap_or_default();
    let unknown_settings = unknown.into_iter().map(String::from).collect();
    match files::read(trace).and_then(|text| Trace::parse(&text)) {
        Ok(trace) => Outcome::Ended { trace, unknown_settings },
        Err(why) => Outcome::Stopped(tr!("Its trace cannot be used: {why}", why)),
    }
}

/// It never reached `common::run`, or never came back from it.
fn without_a_report(status: ExitStatus, stderr: &str) -> Outcome {
    let said = last_lines(stderr);
    match status.code() {
        Some(0) => Outcome::Stopped(tr!(
            "It wrote no trace. `main` must call `common::run`, and the game must not call `exit`."
        )),
        Some(PANIC_STATUS) => {
            Outcome::Panicked(tr!("It panicked outside the game:\n{said}", said), 0)
        }
        _ => Outcome::Stopped(tr!("It stopped with {status}:\n{said}", status, said)),
    }
}

fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().collect();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter();
    last.map(|line| line.chars().take(LONGEST_LINE).collect()).collect::<Vec<String>>().join("\n")
}
