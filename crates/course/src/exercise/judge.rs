//! Plays an exercise's replays into a program, and gives the verdict.

use super::Exercise;
use super::check::{Check, Miss};
use super::measure::Trace;
use super::setting::Subject;
use crate::build::Built;
use crate::{files, process};
use anyhow::Result;
use language::{tr, translated};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// A replay takes a few milliseconds. The rest is for a slow laptop and its virus scanner.
const PATIENCE: Duration = Duration::from_secs(10);

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    DoesNotCompile,
    Hangs,
    Panics,
    Fail,
    Pass,
}

impl Verdict {
    /// As the marks have it, in every language.
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Panics => "panics",
            Verdict::Hangs => "hangs",
            Verdict::DoesNotCompile => "does not compile",
        }
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// All that a student is told about it.
    pub why: String,
    /// What was found instead of what was expected, if that is the reason.
    pub found: Option<String>,
    pub moment: Option<Moment>,
}

impl Judgement {
    fn plain(verdict: Verdict, why: String) -> Judgement {
        Judgement { verdict, why, found: None, moment: None }
    }
}

/// Where to look in the lab.
pub struct Moment {
    /// The index of the exercise's check.
    pub check: usize,
    pub frame: usize,
}

/// What went wrong in one check.
struct Fault {
    verdict: Verdict,
    what: String,
    found: Option<String>,
    frame: usize,
}

impl Fault {
    fn new(verdict: Verdict, what: String, frame: usize) -> Fault {
        Fault { verdict, what, found: None, frame }
    }
}

/// Stops at the first thing that is wrong. An error is a fault of the machine, not of the program.
pub fn judge(root: &Path, built: &Built, exercise: &Exercise) -> Result<Judgement> {
    match built {
        Built::Runs(executable) => judge_executable(root, &executable.path, exercise),
        Built::DoesNotCompile(why) => Ok(Judgement::plain(Verdict::DoesNotCompile, why.clone())),
    }
}

/// Like `judge`, for a program that is already built. Several threads may call it at once.
pub fn judge_executable(root: &Path, executable: &Path, exercise: &Exercise) -> Result<Judgement> {
    if let Some(why) = first_wrong_setting(root, executable, exercise)? {
        let found = why.lines().next().map(String::from);
        return Ok(Judgement { found, ..Judgement::plain(Verdict::Fail, why) });
    }
    for (index, check) in exercise.checks.iter().enumerate() {
        if let Some(Fault { verdict, what, found, frame }) = play(root, executable, check)? {
            let plays = translated(&check.plays);
            let why = format!("{}\n{what}", tr!("Played:   {plays}"));
            let moment = Some(Moment { check: index, frame });
            return Ok(Judgement { verdict, why, found, moment });
        }
    }
    Ok(Judgement::plain(Verdict::Pass, String::new()))
}

fn first_wrong_setting(
    root: &Path,
    executable: &Path,
    exercise: &Exercise,
) -> Result<Option<String>> {
    for setting in &exercise.settings {
        let scratch = files::scratch(root)?;
        let program = Subject { executable, folder: scratch.path(), patience: PATIENCE };
        if let Some(fault) = setting.first_fault(&program)? {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

fn play(root: &Path, executable: &Path, check: &Check) -> Result<Option<Fault>> {
    let scratch = files::scratch(root)?;
    files::write(&scratch.path().join("replay.toml"), &check.replay)?;
    let mut command = Command::new(executable);
    // The trace goes to a file, so that a student's `println!` does no harm.
    command.args(["--headless", "--replay", "replay.toml", "--trace", "trace.csv"]);
    command.args(["--record", "run.toml"]);
    // Even a program that ignores `--headless` must put no window on a teacher's screen.
    command.current_dir(scratch.path()).env("RUST_BACKTRACE", "0").env("SDL_VIDEODRIVER", "dummy");
    let run = process::capture(&mut command, PATIENCE)?;
    let trace = files::read(&scratch.path().join("trace.csv")).unwrap_or_default();

    let Some(status) = run.status else {
        let what =
            format!("It was still running after {PATIENCE:?}. Look for a loop that never ends.");
        return Ok(Some(Fault::new(Verdict::Hangs, what, 0)));
    };
    if !status.success() {
        let lines: Vec<_> = run.stderr.lines().collect();
        let frames = trace.lines().count().saturating_sub(1);
        return Ok(Some(match lines.iter().rposition(|line| line.starts_with("thread '")) {
            Some(start) => {
                let panic = lines[start..lines.len().min(start + 2)].join("\n");
                Fault::new(
                    Verdict::Panics,
                    format!("It panicked after {frames} frames:\n{panic}"),
                    frames,
                )
            }
            None => {
                let end = lines[lines.len().saturating_sub(5)..].join("\n");
                Fault::new(Verdict::Fail, format!("It stopped with {status}:\n{end}"), frames)
            }
        }));
    }
    let Ok(trace) = Trace::parse(&trace) else {
        let what = tr!("It wrote no trace. `main` must call `common::run`.");
        return Ok(Some(Fault::new(Verdict::Fail, what, 0)));
    };
    Ok(check.first_miss(&trace).map(|Miss { expected, found, frame }| {
        let what = tr!("Expected: {expected}\nFound:    {found}") + &missing_setting(&run.stderr);
        Fault { verdict: Verdict::Fail, what, found: Some(found), frame }
    }))
}

/// A program warns of a setting that it lacks, which is then the likely cause of a failure.
fn missing_setting(stderr: &str) -> String {
    let mut lines = stderr.lines().filter_map(|line| line.split_once("there is no setting"));
    let note = |(_, rest)| {
        format!(
            "\nNote:     there is no setting{rest}.\n          \
             Is it spelt the same, and listed in `SETTINGS` (or `ALL`)?"
        )
    };
    lines.next().map(note).unwrap_or_default()
}
