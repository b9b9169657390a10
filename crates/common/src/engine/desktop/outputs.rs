//! The files that flags ask for: checked before the run, and written however it ends.

use super::files::{self, TraceFile};
use super::options::Options;
use super::{gif_export, panics};
use crate::engine::runtime::crash::Crash;
use crate::engine::session::Session;
use crate::engine::timeline::{Recording, Replay, trace};
use anyhow::{Error, Result, bail, ensure};
use language::{tr, with_causes};
use std::path::{Path, PathBuf};
use support::replace;

/// What is still to be written. A run that writes one as it goes takes it out of here.
#[derive(Clone, Default)]
pub struct Outputs {
    pub record: Option<PathBuf>,
    pub trace: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub png: Option<PathBuf>,
    pub gif: Option<PathBuf>,
}

/// All that went wrong in a run, and in saving it.
#[derive(Default)]
pub struct RunErrors {
    pub crash: Option<Crash>,
    pub failures: Vec<String>,
    pub is_recorded: bool,
}

impl RunErrors {
    /// Returns whether all was well.
    pub fn collect(&mut self, result: Result<()>) -> bool {
        match result.map_err(Error::downcast::<Crash>) {
            Ok(()) => return true,
            Err(Ok(crash)) => self.crash = self.crash.or(Some(crash)),
            Err(Err(failure)) => {
                let failure = with_causes(&failure);
                if !self.failures.contains(&failure) {
                    self.failures.push(failure);
                }
            }
        }
        false
    }
}

impl Outputs {
    pub fn check(options: &Options) -> Result<Outputs> {
        let (record, trace) = (options.record.clone(), options.trace.clone());
        let mut outputs = Outputs { record, trace, csv: options.csv.clone(), ..Outputs::default() };
        if let Some(path) = &options.screenshot {
            match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("png") => outputs.png = Some(path.clone()),
                Some("gif") => outputs.gif = Some(path.clone()),
                _ => {
                    bail!(tr!(
                        "--screenshot {path}: the name must end in .png or .gif",
                        path = path.display()
                    ))
                }
            }
        }
        check_paths(options)?;
        Ok(outputs)
    }

    /// Writes the quickest first, so that stopping a GIF loses nothing else.
    pub fn save(&self, session: &mut Session, replay: &Replay, errors: &mut RunErrors) {
        if let Some(path) = &self.record {
            errors.is_recorded = errors.collect(files::save_replay(path, replay));
        }
        if let Some(path) = &self.png
            && errors.crash.is_none()
        {
            errors.collect(panics::catching(session, |session| save_png(path, session)));
        }
        if let Some(path) = &self.trace {
            let recording = session.timeline.recording().clone();
            errors.collect(panics::catching(session, |_| save_trace(path, &recording, replay)));
        }
        if let Some(path) = &self.csv {
            errors.collect(replace::write(path, session.spreadsheet().as_bytes()));
        }
        if let Some(path) = &self.gif {
            errors.collect(panics::catching(session, |session| gif_export::save(path, session)));
        }
    }
}

/// Each output can be written, and takes the place of no other file that the run uses.
fn check_paths(options: &Options) -> Result<()> {
    let written = [
        ("--record", options.record.as_ref()),
        ("--trace", options.trace.as_ref().filter(|path| !TraceFile::is_stdout(path))),
        ("--csv", options.csv.as_ref()),
        ("--screenshot", options.screenshot.as_ref()),
        ("--report", options.report.as_ref()),
    ];
    let read = [("--replay", options.replay.as_ref()), ("--script", options.script.as_ref())];
    for (index, &(flag, path)) in written.iter().enumerate() {
        let Some(path) = path else { continue };
        replace::check(path)?;
        for &(other_flag, other) in written[index + 1..].iter().chain(&read) {
            let same =
                other.is_some_and(|other| replace::real_path(other) == replace::real_path(path));
            // A replay is read whole before the run, so it can be recorded over.
            let safe = (flag, other_flag) == ("--record", "--replay");
            ensure!(
                !same || safe,
                tr!(
                    "{flag} and {other_flag} are both {path}",
                    flag,
                    other_flag,
                    path = path.display()
                )
            );
        }
    }
    Ok(())
}

fn save_png(path: &Path, session: &mut Session) -> Result<()> {
    replace::write(path, &files::png(&session.screenshot()?)?)
}

/// After a panic, the trace is saved as far as that.
pub fn save_trace(path: &Path, recording: &Recording, replay: &Replay) -> Result<()> {
    let (mut file, blueprint) = (TraceFile::create(path)?, recording.programs.leader.blueprint);
    let played = trace::play(blueprint, replay, &recording.usage, &mut |line| file.write(line));
    file.finish()?;
    Ok(played?)
}
