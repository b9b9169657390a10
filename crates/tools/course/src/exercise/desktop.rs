//! Judges an executable: plays replays into it, and learns from its `--report` how they went.

use super::judge::{Judgement, Verdict, judge_program};
use super::play::{Outcome, Playable, last_lines};
use super::{Exercise, cargo_test};
use crate::build::{Built, Target};
use crate::catalog::Catalog;
use crate::program::Program;
use crate::{build, files, process};
use anyhow::{Result, bail};
use language::tr;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// A replay takes a few milliseconds. The rest is for a slow laptop and its virus scanner.
const PATIENCE: Duration = Duration::from_secs(10);
/// The status of a Rust program whose `main` panics.
const PANIC_STATUS: i32 = 101;
/// Longer than any exercise's replay, so that a disk with room for its trace has room for theirs.
const TRIAL_REPLAY: &str = "frames = 10000";

/// `built` is what `program` gave.
pub fn judge(
    catalog: &Catalog,
    program: &Program,
    built: &Built,
    exercise: &Exercise,
) -> Result<Judgement> {
    match built {
        Built::DoesNotCompile(why) => Ok(Judgement::plain(Verdict::DoesNotCompile, why.clone())),
        Built::Runs(_) if exercise.is_plain_sdl() => cargo_test::judge(catalog, program, exercise),
        Built::Runs(it) => {
            judge_program(&DesktopProgram { root: &catalog.root, executable: &it.path }, exercise)
        }
    }
}

/// Several threads may play it at once.
pub struct DesktopProgram<'a> {
    /// The top of the course's folder.
    pub root: &'a Path,
    pub executable: &'a Path,
}

impl Playable for DesktopProgram<'_> {
    fn play(&self, replay: &str) -> Result<Outcome> {
        let outcome = self.play_once(replay)?;
        if let Outcome::Stopped(_) = outcome {
            let lesson = build::unchanged_lesson(&Catalog::open(self.root)?, Target::ThisComputer)?;
            let lesson = DesktopProgram { root: self.root, executable: &lesson.path };
            if let Outcome::Stopped(cause) = lesson.play_once(TRIAL_REPLAY)? {
                bail!(tr!("this computer cannot run even an unchanged lesson. {cause}", cause));
            }
        }
        Ok(outcome)
    }
}

impl DesktopProgram<'_> {
    fn play_once(&self, replay: &str) -> Result<Outcome> {
        let scratch = files::scratch(self.root)?;
        let folder = scratch.path();
        files::write(&folder.join("replay.toml"), replay)?;
        let mut command = Command::new(self.executable);
        // The trace goes to a file, so that a student's `println!` does no harm.
        command.args(["--headless", "--replay", "replay.toml", "--trace", "trace.csv"]);
        // Without `--record`, a panic would leave a recording somewhere else.
        command.args(["--report", "report.toml", "--record", "run.toml"]).current_dir(folder);
        // Even a program that ignores `--headless` must put no window on a teacher's screen.
        command.env("RUST_BACKTRACE", "0").env("SDL_VIDEODRIVER", "dummy");
        let run = process::capture(&mut command, PATIENCE)?;

        let Some(status) = run.status else { return Ok(Outcome::hung()) };
        let trace = files::read(&folder.join("trace.csv")).unwrap_or_default();
        let report = files::read(&folder.join("report.toml")).ok();
        let reported = report.and_then(|report| Outcome::reported(&report, &trace));
        Ok(reported.unwrap_or_else(|| without_a_report(status, &run.stderr)))
    }
}

/// It never reached `common::run`, or never came back from it.
fn without_a_report(status: ExitStatus, stderr: &str) -> Outcome {
    match status.code() {
        Some(0) => Outcome::without_a_trace(),
        Some(PANIC_STATUS) => Outcome::panicked_outside_the_game(stderr),
        _ => {
            let said = last_lines(stderr);
            Outcome::Stopped(tr!("It stopped with {status}:\n{said}", status, said))
        }
    }
}
