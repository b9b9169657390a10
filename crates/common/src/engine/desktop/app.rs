//! From the command line to the exit status: everything around the loop.

use super::crash_replay::{self, HangHandler};
use super::files::{self, TraceFile};
use super::options::Options;
use super::outputs::{Outputs, RunErrors};
use super::play_mode::PlayMode;
use super::requests::RequestHandler;
use super::script::Script;
use super::watch::Watch;
use super::{interrupt, paint, panics, race_result, silence, stderr};
use crate::engine::picture;
use crate::engine::runtime::Report;
use crate::engine::runtime::crash::Crash;
use crate::engine::runtime::output;
use crate::engine::session::{Session, Start};
use crate::engine::timeline::{Fitted, Programs, Replay};
use crate::window::Window;
use anyhow::{Context, Result};
use language::{tr, with_causes};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use support::replace;

pub fn main(programs: Programs) {
    language::follow_the_system().unwrap_or_else(stderr::warn);
    picture::measure_text_with(paint::text_width);
    output::silence_with(silence::switch);
    #[cfg(feature = "bench")]
    if std::env::var_os("LAB_BENCH").is_some() {
        return super::lab_timing::run(programs.leader.blueprint)
            .unwrap_or_else(|error| stderr::fail(&error.to_string()));
    }
    let options = &Options::read(programs);
    let report = Report::of(programs.leader.blueprint);
    let mut app = App { programs, options, watch: Watch::from_environment(), report };
    let mut messages = app.play_and_save().unwrap_or_else(|error| app.report_failed_start(error));
    (app.report.warnings, app.report.panic) = (stderr::warnings_given(), panics::first().cloned());
    let save = |path: &PathBuf| replace::write(path, app.report.to_toml().as_bytes());
    if let Some(Err(error)) = options.report.as_ref().map(save) {
        messages.push(with_causes(&error));
        messages.dedup();
    }
    if !messages.is_empty() {
        stderr::fail(&messages.join("\n"));
    }
}

struct App<'a> {
    programs: Programs,
    options: &'a Options,
    watch: Option<Watch>,
    report: Report,
}

impl App<'_> {
    /// Fails if the run cannot begin. Once it has begun, it is saved whatever happens, and this
    /// gives the messages of all that went wrong.
    fn play_and_save(&mut self) -> Result<Vec<String>> {
        let (blueprint, options) = (self.programs.leader.blueprint, self.options);
        self.programs.check().inspect_err(|error| self.report_bad_setting(error))?;
        let (start, mut replay, fitted) = match &options.replay {
            Some(path) => self
                .start_and_run()
                .with_context(|| tr!("cannot use the replay {path}", path = path.display()))?,
            None => self.start_and_run()?,
        };
        let script =
            options.script.as_deref().map(|path| Script::load(path, blueprint)).transpose()?;
        let mut outputs = Outputs::check(options)?;

        let plays_to_the_end = PlayMode::plays_to_the_end(options);
        let frames_given = replay.frames.min(start.frames.unwrap_or(u64::MAX));
        if let Some(frames) = start.frames {
            replay.set_length(if plays_to_the_end { frames } else { frames_given });
        }
        if !options.headless || options.screenshot.is_some() || script.is_some() {
            paint::fall_back_to_english();
        }
        panics::install_hook();
        let session = &mut Session::begin(blueprint, &start, replay, fitted.follower)?;
        fitted.warnings.into_iter().for_each(|warning| session.notices.add(warning));
        let mode = self.play_mode(session, script)?;

        // Not sooner: this starts a thread, and X11 reads its keyboard files far more slowly with two.
        let recording = session.timeline.recording().clone();
        let on_hang = HangHandler { recording, outputs: outputs.clone() };
        interrupt::catch(move |call| on_hang.save_and_exit(call))?;

        let mut errors = RunErrors::default();
        errors
            .collect(panics::catching(session, |session| mode.play(session, &start, &mut outputs)));
        if (interrupt::answer() || errors.crash.is_some()) && plays_to_the_end {
            let reached = errors.crash.map_or(session.timeline.frame(), |crash| crash.frame);
            session.timeline.cut_at(reached.max(frames_given));
        }
        Ok(self.save(session, &outputs, errors))
    }

    /// What the program before left, under `watch`, or else what the flags ask for.
    fn start(&self) -> Result<Start> {
        let flags = &self.options.start;
        let resumed = self.watch.as_ref().map(|watch| watch.saved_start(self.programs, flags));
        if let Some(start) = resumed.transpose()?.flatten() {
            return Ok(start);
        }
        let mut start = flags.clone();
        if let Some(path) = &self.options.replay {
            start.use_replay(&files::read_text(path)?)?;
        }
        Ok(start)
    }

    /// Also gives its replay, made ready for the program.
    fn start_and_run(&mut self) -> Result<(Start, Replay, Fitted)> {
        let (start, new_seed) = (self.start()?, RandomState::new().hash_one(0) >> 1);
        let run = start.run_for(self.programs, new_seed);
        let (replay, fitted) = run.inspect_err(|error| self.report_bad_setting(error))?;
        fitted.warnings.iter().cloned().for_each(stderr::warn);
        self.report.unknown_settings = fitted.unknown.clone();
        Ok((start, replay, fitted))
    }

    fn play_mode(&mut self, session: &Session, script: Option<Script>) -> Result<PlayMode> {
        if self.options.headless {
            let plays_to_the_end = PlayMode::plays_to_the_end(self.options);
            let unscripted = if plays_to_the_end { PlayMode::ToTheEnd } else { PlayMode::OneFrame };
            return Ok(script.map_or(unscripted, PlayMode::Script));
        }
        let placement = self.watch.as_ref().and_then(Watch::saved_placement);
        let window = Window::open(&self.programs.title(), session.view_size(), placement)?;
        Ok(PlayMode::Window(Box::new(window), self.watch.take().map(Box::new)))
    }

    fn save(
        &mut self,
        session: &mut Session,
        outputs: &Outputs,
        mut errors: RunErrors,
    ) -> Vec<String> {
        let replay = session.timeline.recording().to_save();
        if self.options.headless && errors.crash.is_none() {
            errors.collect(self.print_race_result(session));
        }
        outputs.save(session, &replay, &mut errors);
        // This plays the game again, so it comes last, where it can disturb nothing.
        if errors.crash.is_none() {
            session.check_that_it_repeats();
            session.check_picture();
            session.check_replays_keys();
        }
        RequestHandler::default().carry_out(session);

        self.report.frames = session.timeline.frame();
        self.report.crash = errors.crash;
        self.report.error = errors.failures.first().cloned();
        let recorded = outputs.record.as_deref().filter(|_| errors.is_recorded);
        let explain =
            |crash| crash_replay::after_panic(crash, self.programs.leader.name, &replay, recorded);
        errors.crash.map(explain).into_iter().chain(errors.failures).collect()
    }

    fn print_race_result(&self, session: &mut Session) -> Result<()> {
        session.settle_race()?;
        let Some(follower) = &session.follower else { return Ok(()) };
        let result = race_result::describe(follower, &session.timeline);
        if self.options.trace.as_deref().is_some_and(TraceFile::is_stdout) {
            stderr::say(result);
        } else {
            writeln!(std::io::stdout(), "{result}").ok();
        }
        Ok(())
    }

    fn report_bad_setting(&mut self, error: &anyhow::Error) {
        self.report.bad_setting = Some(with_causes(error));
    }

    /// The message for a run that could not begin.
    fn report_failed_start(&mut self, error: anyhow::Error) -> Vec<String> {
        let message = with_causes(&error);
        self.report.crash = error.downcast_ref::<Crash>().copied();
        let is_the_programs = self.report.crash.is_some() || self.report.bad_setting.is_some();
        if is_the_programs && self.watch.is_some() {
            Watch::exit_as_broken(&message);
        }
        self.report.error = (!is_the_programs).then(|| message.clone());
        vec![message]
    }
}
