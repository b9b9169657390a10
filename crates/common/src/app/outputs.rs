//! `--record`, `--trace` and `--screenshot`: checked before the run, and written however it ends.

use super::{Crash, Options, Program, Script, Session, guard, interrupted, quietly};
use crate::files::{self, Film, Output, Replay, Trace};
use anyhow::{Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Outputs {
    record: Option<PathBuf>,
    trace: Option<PathBuf>,
    png: Option<PathBuf>,
    gif: Option<PathBuf>,
}

impl Outputs {
    pub fn check(options: &Options) -> Result<Outputs> {
        let (record, trace) = (options.record.clone(), options.trace.clone());
        let mut outputs = Outputs { record, trace, ..Outputs::default() };
        if let Some(path) = &options.screenshot {
            match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("png") => outputs.png = Some(path.clone()),
                Some("gif") => outputs.gif = Some(path.clone()),
                _ => bail!("--screenshot {}: the name must end in .png or .gif", path.display()),
            }
        }

        let trace = options.trace.as_ref().filter(|path| !Trace::is_stdout(path));
        let files = [
            ("--record", options.record.as_ref()),
            ("--trace", trace),
            ("--screenshot", options.screenshot.as_ref()),
            ("--replay", options.replay.as_ref()),
            ("--script", options.script.as_ref()),
        ];
        for (index, &(flag, path)) in files[..3].iter().enumerate() {
            let Some(path) = path else { continue };
            Output::check(path)?;
            for &(other_flag, other) in &files[index + 1..] {
                let same =
                    other.is_some_and(|other| Output::real_path(other) == Output::real_path(path));
                // A replay is read whole before the run, so it can be recorded over.
                let safe = (flag, other_flag) == ("--record", "--replay");
                ensure!(!same || safe, "{flag} and {other_flag} are both {}", path.display());
            }
        }
        Ok(outputs)
    }

    /// Plays `replay` and writes everything. Its first `given` frames came from a file.
    pub fn save_headless(
        self,
        program: &'static Program,
        mut replay: Replay,
        given: u64,
        lab: bool,
    ) -> Result<()> {
        let mut session = Session::new(program, replay.clone(), lab)?;
        let played = self.play_through(&mut session, interrupted);
        let crash = crash_in(&played);
        if interrupted() || crash.is_some() {
            // What was given is kept, in case the recording takes that file's place.
            replay
                .set_length(crash.map_or(session.timeline.frame(), |crash| crash.frame).max(given));
        }
        let png = if crash.is_none() { self.save_png(&mut session) } else { Ok(()) };
        let record = self.save_record(&replay);
        self.report(program, &replay, [played, png, record])
    }

    /// A script's GIF is of the script at work, and not of the timeline that it leaves.
    pub fn save_scripted(mut self, mut session: Session, script: &Script) -> Result<()> {
        let gif = self.gif.take();
        let mut film = gif.map(|path| Film::create(&path, &session.screenshot()?)).transpose()?;
        let played = script.play(&mut session, film.as_mut());
        let played = played.and(film.map_or(Ok(()), Film::finish));
        self.save_played(session, played)
    }

    /// Saves the timeline as it stands. The trace and the GIF are made by playing it again.
    pub fn save_played(self, mut session: Session, played: Result<()>) -> Result<()> {
        let (program, replay) = (session.timeline.now().program, session.timeline.replay().clone());
        let record = self.save_record(&replay);
        let png = if crash_in(&played).is_none() { self.save_png(&mut session) } else { Ok(()) };
        let mut again = Ok(());
        if self.trace.is_some() || self.gif.is_some() {
            let play_again = || {
                let mut player = Session::new(program, replay.clone(), session.lab.open)?;
                player.lab.copy_choices(&session.lab);
                self.play_through(&mut player, || false)
            };
            again = if crash_in(&played).is_some() { quietly(play_again) } else { play_again() };
        }
        self.report(program, &replay, [played, record, png, again])
    }

    /// Plays to the end of the timeline. The trace and the GIF are finished even after a panic.
    fn play_through(&self, session: &mut Session, stop: fn() -> bool) -> Result<()> {
        let start = session.timeline.now();
        let mut trace = self.trace.as_ref().map(|path| Trace::create(path, start)).transpose()?;
        let mut film = None;
        let only_trace = self.record.is_none() && self.png.is_none() && self.gif.is_none();

        let mut play = || {
            if let Some(path) = &self.gif {
                let first = session.screenshot()?;
                film.insert(Film::create(path, &first)?).add(&first)?;
            }
            while !session.timeline.at_end() && !stop() {
                session.timeline.forward()?;
                if let Some(trace) = &mut trace {
                    trace.add(session.timeline.now());
                    if trace.has_failed() && only_trace {
                        break;
                    }
                }
                // Each picture shows the first frame that is not before it.
                let seconds = session.timeline.now().sample.time;
                let slack = if session.timeline.at_end() { -1e-6 } else { 1e-6 };
                while let Some(film) = film.as_mut().filter(|film| film.seconds() < seconds + slack)
                {
                    film.add(&session.screenshot()?)?;
                }
            }
            anyhow::Ok(())
        };
        let played = guard("the lesson", 0, &mut play);
        let frame = session.timeline.frame();
        let played = played.unwrap_or_else(|crash| Err(Crash { frame, ..crash }.into()));
        let trace = trace.map_or(Ok(()), Trace::finish);
        let film_is_sound = played.is_ok() || crash_in(&played).is_some();
        played.and(trace).and(film.filter(|_| film_is_sound).map_or(Ok(()), Film::finish))
    }

    fn save_record(&self, replay: &Replay) -> Result<()> {
        self.record.as_ref().map_or(Ok(()), |path| Output::save(path, replay.to_text().as_bytes()))
    }

    fn save_png(&self, session: &mut Session) -> Result<()> {
        let Some(path) = &self.png else { return Ok(()) };
        Output::save(path, &files::png(&session.screenshot()?)?)
    }

    /// Makes one message of all that went wrong.
    fn report<const N: usize>(
        &self,
        program: &Program,
        replay: &Replay,
        results: [Result<()>; N],
    ) -> Result<()> {
        let is_failure = |result: &&Result<()>| result.is_err() && crash_in(result).is_none();
        let failures = results.iter().filter(is_failure).filter_map(|result| result.as_ref().err());
        let mut messages: Vec<_> = failures.map(|error| format!("{error:#}")).collect();
        if let Some(crash) = results.iter().find_map(crash_in) {
            let saved = self.record.as_deref().filter(|_| messages.is_empty());
            messages.insert(0, explain(crash, program, replay, saved));
        }
        if messages.is_empty() { Ok(()) } else { Err(anyhow!(messages.join("\n"))) }
    }
}

fn crash_in(result: &Result<()>) -> Option<Crash> {
    result.as_ref().err()?.downcast_ref().copied()
}

/// Says how to see a panic again. If the run is not `saved`, it goes in the temporary folder.
fn explain(crash: Crash, program: &Program, replay: &Replay, saved: Option<&Path>) -> String {
    let save = || {
        let (stem, text) = (format!("{}-panic", program.name), replay.to_text());
        let paths =
            files::save_numbered(&std::env::temp_dir(), &stem, &[("toml", text.as_bytes())]);
        paths.map(|mut paths| paths.remove(0))
    };
    match saved.map_or_else(save, |path| Ok(path.into())) {
        Ok(path) => format!(
            "{crash}. To replay up to the frame before, run the program again with\n  \
             --replay \"{}\" --lab --pause {}",
            path.display(),
            crash.frame.saturating_sub(1)
        ),
        Err(error) => format!("{crash}, and no replay of it was saved: {error:#}"),
    }
}
