//! From the command line to the exit status: everything around the loop.

use super::crash_replay::{self, HangHandler};
use super::files::{self, TraceFile};
use super::options::Options;
use super::outputs::{Outputs, RunErrors};
use super::play_mode::PlayMode;
use super::report::Report;
use super::requests::RequestHandler;
use super::script::Script;
use super::watch::Watch;
use super::window::Window;
use super::{interrupt, paint, panics, race_result, silence, stderr};
use crate::picture;
use crate::runtime::crash::Crash;
use crate::runtime::output;
use crate::session::Session;
use crate::timeline::{Fitted, Programs, Replay};
use anyhow::{Context, Result};
use language::{tr, with_causes};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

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
    let mut app =
        App { programs, options, watch: Watch::from_environment(), report: Report::default() };
    let mut messages = app.play_and_save().unwrap_or_else(|error| app.report_failed_start(error));
    if let Some(Err(error)) = options.report.as_ref().map(|path| app.report.save(path)) {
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
        let (mut replay, fitted) = self.first_replay()?;
        let script =
            options.script.as_deref().map(|path| Script::load(path, blueprint)).transpose()?;
        let mut outputs = Outputs::check(options)?;

        let plays_to_the_end = PlayMode::plays_to_the_end(options);
        let frames_given = replay.frames.min(options.opening.frames.unwrap_or(u64::MAX));
        if let Some(frames) = options.opening.frames {
            replay.set_length(if plays_to_the_end { frames } else { frames_given });
        }
        if !options.headless || options.screenshot.is_some() || script.is_some() {
            paint::fall_back_to_english();
        }
        let session = &mut self.session(replay, fitted)?;
        let mode = self.play_mode(session, script)?;

        // Not sooner: this starts a thread, and X11 reads its keyboard files far more slowly with two.
        let recording = session.timeline.recording().clone();
        let on_hang = HangHandler { blueprint, recording, outputs: outputs.clone() };
        interrupt::catch(move |call| on_hang.save_and_exit(call))?;

        let mut errors = RunErrors::default();
        errors.collect(panics::catching(session, |session| {
            mode.play(session, &options.opening, &mut outputs)
        }));
        if (interrupt::answer() || errors.crash.is_some()) && plays_to_the_end {
            let reached = errors.crash.map_or(session.timeline.frame(), |crash| crash.frame);
            session.timeline.cut_at(reached.max(frames_given));
        }
        Ok(self.save(session, &outputs, errors))
    }

    /// The replay that the run starts from, made ready for the program.
    fn first_replay(&mut self) -> Result<(Replay, Fitted)> {
        let Options { replay: path, set, seed, .. } = self.options;
        if let Some(watch) = &mut self.watch
            && let Some(replay) = watch.saved_replay(self.programs, set)?
        {
            return Ok((replay, Fitted::default()));
        }
        let Some(path) = path else {
            let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 1);
            return self.fit(Replay { seed, ..Replay::default() });
        };
        let loaded = files::load_replay(path);
        let fitted = loaded
            .and_then(|replay| self.fit(Replay { seed: seed.unwrap_or(replay.seed), ..replay }));
        fitted.with_context(|| tr!("cannot use the replay {path}", path = path.display()))
    }

    fn fit(&mut self, mut replay: Replay) -> Result<(Replay, Fitted)> {
        let fitted = self.programs.fit(&mut replay, &self.options.set);
        let fitted = fitted.inspect_err(|error| self.report_bad_setting(error))?;
        fitted.warnings.iter().cloned().for_each(stderr::warn);
        self.report.unknown_settings = fitted.unknown.clone();
        Ok((replay, fitted))
    }

    fn session(&self, replay: Replay, fitted: Fitted) -> Result<Session> {
        panics::install_hook();
        let mut session = Session::new(self.programs.leader.blueprint, replay)?;
        fitted.warnings.into_iter().for_each(|warning| session.notices.add(warning));
        if let Some(plan) = fitted.follower {
            session.race_against(plan)?;
        }
        session.set_up_lab(&self.options.opening)?;
        Ok(session)
    }

    fn play_mode(&mut self, session: &mut Session, script: Option<Script>) -> Result<PlayMode> {
        if self.options.headless {
            let plays_to_the_end = PlayMode::plays_to_the_end(self.options);
            let unscripted = if plays_to_the_end { PlayMode::ToTheEnd } else { PlayMode::OneFrame };
            return Ok(script.map_or(unscripted, PlayMode::Script));
        }
        let placement =
            self.watch.as_ref().map_or(Ok(None), |watch| watch.restore_view(session))?;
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
