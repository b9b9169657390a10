//! Plays replays into an executable, and learns from its `--report` how they went.

use super::measure::Trace;
use super::play::{Defaults, Outcome, Playable, last_lines};
use crate::catalog::Catalog;
use crate::process::Finished;
use crate::{build, files, process};
use anyhow::{Result, bail};
use language::tr;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use toml_reader::Value;

/// A replay takes a few milliseconds. The rest is for a slow laptop and its virus scanner.
const PATIENCE: Duration = Duration::from_secs(10);
/// The status of a program that refuses a value on its command line.
const REFUSED_STATUS: i32 = 2;
/// The status of a Rust program whose `main` panics.
const PANIC_STATUS: i32 = 101;
/// Longer than any exercise's replay, so that a disk with room for its trace has room for theirs.
const TRIAL_REPLAY: &str = "frames = 10000";
const RECORDING: &str = "run.toml";

pub struct DesktopProgram<'a> {
    /// The top of the course's folder.
    pub root: &'a Path,
    pub executable: &'a Path,
}

impl Playable for DesktopProgram<'_> {
    fn play(&self, replay: &str) -> Result<Outcome> {
        let outcome = self.play_once(replay)?;
        if let Outcome::Stopped(_) = outcome {
            let lesson = build::unchanged_lesson(&Catalog::open(self.root)?, &[])?;
            let lesson = DesktopProgram { root: self.root, executable: &lesson.path };
            if let Outcome::Stopped(cause) = lesson.play_once(TRIAL_REPLAY)? {
                bail!(tr!("this computer cannot run even an unchanged lesson. {cause}", cause));
            }
        }
        Ok(outcome)
    }

    /// A recording starts by setting every setting, so a run with no `--set` shows the defaults.
    fn defaults(&self) -> Result<Option<Defaults>> {
        let scratch = files::scratch(self.root)?;
        if !self.run_in(scratch.path(), &["--frames", "1"])?.succeeded() {
            return Ok(None);
        }
        let first_settings = |recording: Value| {
            let first = recording.needed("events")?.items()?.next();
            first.map(|event| numbers(event.needed("set")?)).transpose()
        };
        Ok(files::read_toml(&scratch.path().join(RECORDING), first_settings).unwrap_or(None))
    }

    fn takes(&self, name: &str, value: f64) -> Result<bool> {
        let flags = ["--frames", "1", "--set", &format!("{name}={value}")];
        let run = self.run_in(files::scratch(self.root)?.path(), &flags)?;
        Ok(run.status.and_then(|status| status.code()) != Some(REFUSED_STATUS))
    }
}

impl DesktopProgram<'_> {
    fn play_once(&self, replay: &str) -> Result<Outcome> {
        let scratch = files::scratch(self.root)?;
        let folder = scratch.path();
        files::write(&folder.join("replay.toml"), replay)?;
        // The trace goes to a file, so that a student's `println!` does no harm.
        let flags = ["--replay", "replay.toml", "--trace", "trace.csv", "--report", "report.toml"];
        let run = self.run_in(folder, &flags)?;

        let Some(status) = run.status else { return Ok(Outcome::hung()) };
        let (report, trace) = (folder.join("report.toml"), folder.join("trace.csv"));
        let reported = files::read_toml(&report, |report| Ok(as_reported(report, &trace)));
        Ok(reported.unwrap_or_else(|_| without_a_report(status, &run.stderr)))
    }

    fn run_in(&self, folder: &Path, flags: &[&str]) -> Result<Finished> {
        let mut command = Command::new(self.executable);
        // Without `--record`, a panic would leave a recording somewhere else.
        command.args(["--headless", "--record", RECORDING]).args(flags).current_dir(folder);
        // Even a program that ignores `--headless` must put no window on a teacher's screen.
        command.env("RUST_BACKTRACE", "0").env("SDL_VIDEODRIVER", "dummy");
        process::capture(&mut command, PATIENCE)
    }
}

pub(super) fn numbers(table: Value) -> Result<Defaults> {
    table.fields()?.map(|field| Ok((field.name.into(), field.number()?))).collect()
}

fn as_reported(report: Value, trace: &Path) -> Outcome {
    let text = |path| report.needed(path).and_then(Value::text).ok();
    if let Some(message) = text("panic.message") {
        let frames = report.needed("frames").and_then(Value::count).unwrap_or(0);
        return Outcome::panicked(frames, text("panic.location").unwrap_or_default(), message);
    }
    if let Some(why) = text("bad_setting") {
        return Outcome::bad_setting(why);
    }
    if let Some(why) = text("error") {
        return Outcome::stopped(why);
    }
    let unknown = report.list("unknown_settings", Value::text).unwrap_or_default();
    let trace = files::read(trace).and_then(|text| Trace::parse(&text));
    Outcome::ended(trace, unknown.into_iter().map(String::from).collect())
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
