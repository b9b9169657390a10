//! Builds a program, plays an exercise's replays into it, and judges the traces.

use super::{Check, Exercise, Expectation};
use crate::cargo;
use crate::catalog::Program;
use crate::files::{self, Scratch};
use crate::measure::{self, Trace};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A replay takes a few milliseconds. The rest is for a slow laptop and its virus scanner.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Pass,
    Fail,
    Panics,
    Hangs,
    DoesNotCompile,
}

impl Verdict {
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
    pub why: String,
    /// The flags that show it in the lab.
    pub lab_flags: Option<String>,
}

/// A program's executable, or what the compiler said.
pub struct Built(Result<PathBuf>);

impl Built {
    pub fn in_place(program: &Program) -> Built {
        Built::by(program.cargo("build").arg(cargo::JSON))
    }

    /// Builds a copy. Cargo tells crates apart by name, so the `label` keeps namesakes apart.
    pub fn copy(folder: &Scratch, label: &str) -> Built {
        let mut build = Program::in_folder("", &folder.0).cargo("rustc");
        Built::by(build.args([cargo::JSON, "--bins", "--", "--cfg", label]).current_dir(&folder.0))
    }

    fn by(build: &mut Command) -> Built {
        Built(cargo::executables(build).map(|mut paths| paths.remove(0)))
    }

    pub fn error(&self) -> Option<String> {
        self.0.as_ref().err().map(|error| format!("{error:#}"))
    }

    /// Stops at the first thing that is wrong, which is enough for a student to work on.
    pub fn judge(&self, root: &Path, exercise: &Exercise) -> Result<Judgement> {
        let Ok(executable) = &self.0 else {
            let why = self.error().unwrap_or_default();
            return Ok(Judgement { verdict: Verdict::DoesNotCompile, why, lab_flags: None });
        };
        for (check, number) in exercise.checks.iter().zip(1..) {
            // It stays there, for the student to open in the lab.
            let replay = root.join(format!("target/checks/{}-{number}.toml", exercise.name));
            if files::read(&replay).ok().as_ref() != Some(&check.replay) {
                files::write(&replay, &check.replay)?;
            }
            if let Some((verdict, what, frame)) = first_fault(root, executable, &replay, check)? {
                let replay = files::relative(&replay, &std::env::current_dir()?);
                let replay = if replay.contains(' ') { format!("\"{replay}\"") } else { replay };
                return Ok(Judgement {
                    verdict,
                    why: format!("Played:   {}\n{what}", check.plays),
                    lab_flags: Some(format!("--replay {replay} --lab --pause {frame}")),
                });
            }
        }
        Ok(Judgement { verdict: Verdict::Pass, why: String::new(), lab_flags: None })
    }
}

/// The verdict, the reason, and the frame to look at.
type Fault = (Verdict, String, usize);

fn first_fault(
    root: &Path,
    executable: &Path,
    replay: &Path,
    check: &Check,
) -> Result<Option<Fault>> {
    let scratch = Scratch::new(root, &format!("checking-{}", std::process::id()))?;
    let mut command = Command::new(executable);
    // The trace goes to a file, so that a student's `println!` does no harm.
    command
        .args(["--headless", "--trace", "trace.csv", "--record", "run.toml", "--replay"])
        .arg(replay);
    // Even a program that ignores `--headless` must put no window on a teacher's screen.
    command.current_dir(&scratch.0).env("RUST_BACKTRACE", "0").env("SDL_VIDEODRIVER", "dummy");
    let run = cargo::capture(&mut command, PATIENCE)?;
    let trace = files::read(&scratch.0.join("trace.csv")).unwrap_or_default();

    let Some(status) = run.status else {
        let what =
            format!("It was still running after {PATIENCE:?}. Look for a loop that never ends.");
        return Ok(Some((Verdict::Hangs, what, 0)));
    };
    if !status.success() {
        let lines: Vec<_> = run.stderr.lines().collect();
        let frames = trace.lines().count().saturating_sub(1);
        let panic = lines.iter().rposition(|line| line.starts_with("thread '"));
        let what = match panic {
            Some(start) => format!(
                "It panicked after {frames} frames:\n{}",
                lines[start..lines.len().min(start + 2)].join("\n")
            ),
            None => format!(
                "It stopped with {status}:\n{}",
                lines[lines.len().saturating_sub(5)..].join("\n")
            ),
        };
        return Ok(Some((
            if panic.is_some() { Verdict::Panics } else { Verdict::Fail },
            what,
            frames,
        )));
    }
    let Ok(trace) = Trace::parse(&trace) else {
        return Ok(Some((
            Verdict::Fail,
            "It wrote no trace. `main` must call `common::run`.".into(),
            0,
        )));
    };

    for expectation in &check.expect {
        let (least, most, wanted) = expectation.range()?;
        let expected = format!("Expected: {}", expectation.that);
        let readings = match measure::readings(&trace, &expectation.measure) {
            Ok(readings) => readings,
            Err(error) => {
                return Ok(Some((Verdict::Fail, format!("{expected}\nFound:    {error:#}"), 0)));
            }
        };
        if let Some(wrong) =
            readings.iter().find(|reading| !(least..=most).contains(&reading.value))
        {
            let value = (wrong.value * 1000.0).round() / 1000.0;
            let what =
                format!("{expected}\nFound:    {} is {value}, and should be {wanted}", wrong.words);
            return Ok(Some((Verdict::Fail, what + &missing_setting(&run.stderr), wrong.frame)));
        }
    }
    Ok(None)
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

impl Expectation {
    /// The least and the most that pass, and that in words.
    fn range(&self) -> Result<(f64, f64, String)> {
        Ok(match (self.is, self.within, self.at_least, self.at_most) {
            (Some(is), None, None, None) => (is - 1e-3, is + 1e-3, is.to_string()),
            (Some(is), Some(by), None, None) => {
                (is - by, is + by, format!("{is}, give or take {by}"))
            }
            (None, None, Some(least), None) => (least, f64::MAX, format!("at least {least}")),
            (None, None, None, Some(most)) => (f64::MIN, most, format!("at most {most}")),
            (None, None, Some(least), Some(most)) => {
                (least, most, format!("from {least} to {most}"))
            }
            _ => bail!(
                "`{}` needs `is` (and perhaps `within`), or `at_least` or `at_most`",
                self.that
            ),
        })
    }
}
