//! From the command line to the exit status: everything around the loop.

use super::errands::Errands;
use super::files::{self, TraceFile};
use super::options::Options;
use super::outputs::{Outputs, Troubles};
use super::report::Report;
use super::rescue::{self, Rescue};
use super::script::Script;
use super::window::Window;
use super::{game_loop, interrupt, paint, panics, race_result, stderr};
use crate::crash::Crash;
use crate::session::Session;
use crate::timeline::{Fitted, Lineup, Replay, RivalPlan, trace};
use crate::{picture, settings};
use anyhow::{Context, Result};
use language::tr;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

pub fn main(lineup: Lineup) {
    picture::measure_text_with(paint::text_width);
    #[cfg(feature = "bench")]
    if std::env::var_os("LAB_BENCH").is_some() {
        return super::lab_timing::run(lineup.leader.blueprint)
            .unwrap_or_else(|error| stderr::fail(&error.to_string()));
    }
    let options = &Options::read(lineup);
    let mut run = Run { lineup, options, report: Report::default() };
    let mut messages = run.play_and_save().unwrap_or_else(|error| run.refuse(error));
    if let Some(Err(error)) = options.report.as_ref().map(|path| run.report.save(path)) {
        messages.push(format!("{error:#}"));
        messages.dedup();
    }
    if !messages.is_empty() {
        stderr::fail(&messages.join("\n"));
    }
}

struct Run<'a> {
    lineup: Lineup,
    options: &'a Options,
    report: Report,
}

impl Run<'_> {
    /// Fails if the run cannot begin. Once it has begun, it is saved whatever happens, and this
    /// gives the messages of all that went wrong.
    fn play_and_save(&mut self) -> Result<Vec<String>> {
        let (blueprint, options) = (self.lineup.leader.blueprint, self.options);
        self.lineup.check().inspect_err(|error| self.blame_settings(error))?;
        let (mut replay, rival) = self.first_replay()?;
        let script =
            options.script.as_deref().map(|path| Script::load(path, blueprint)).transpose()?;
        let mut outputs = Outputs::check(options)?;

        let plays_straight_through =
            options.headless && script.is_none() && options.opening.at.is_none();
        let frames_given = replay.frames.min(options.opening.frames.unwrap_or(u64::MAX));
        let length = options.opening.frames.filter(|_| plays_straight_through);
        replay.set_length(length.unwrap_or(frames_given));
        panics::install_hook();
        let session = &mut Session::new(blueprint, replay)?;
        rival.map_or(Ok(()), |plan| session.race_against(plan))?;
        session.set_up_lab(&options.opening)?;
        let title = self.lineup.title();
        let window =
            (!options.headless).then(|| Window::open(&title, session.view_size())).transpose()?;

        // Not sooner: this starts a thread, and X11 reads its keyboard files far more slowly with two.
        let recording = session.timeline.recording().clone();
        let rescue = Rescue { blueprint, recording, outputs: outputs.clone(), frames_given };
        interrupt::catch(move |call| rescue.save_and_exit(call))?;

        let played = panics::catching(session, |session| {
            session.open(&options.opening)?;
            match (window, script) {
                (Some(window), _) => play_in_window(session, window),
                (None, Some(script)) => script.play(session, outputs.gif.take()),
                (None, None) if plays_straight_through => play_through(session, &mut outputs),
                (None, None) => Ok(()),
            }
        });
        let mut troubles = Troubles::default();
        troubles.note(played);
        if (interrupt::answer() || troubles.crash.is_some()) && plays_straight_through {
            let reached = troubles.crash.map_or(session.timeline.frame(), |crash| crash.frame);
            session.timeline.cut_at(reached.max(frames_given));
        }
        Ok(self.save(session, &outputs, troubles))
    }

    /// The replay that the run starts from. Without `--replay` it has no frames yet.
    fn first_replay(&mut self) -> Result<(Replay, Option<RivalPlan>)> {
        let (known, path) = (&self.lineup.leader.blueprint.settings, &self.options.replay);
        let which = || tr!("cannot use the replay {}", path.clone().unwrap_or_default().display());
        let mut replay = match path {
            Some(path) => files::load_replay(path).with_context(which)?,
            None => Replay { seed: RandomState::new().hash_one(0) >> 1, ..Replay::default() },
        };
        replay.seed = self.options.seed.unwrap_or(replay.seed);
        let fitted = self.lineup.fit(&mut replay, &self.options.set);
        let fitted = fitted.inspect_err(|error| self.blame_settings(error));
        let Fitted { unknown, rival } =
            if path.is_some() { fitted.with_context(which) } else { fitted }?;
        let warnings = unknown.iter().filter_map(|name| settings::warning_of_unknown(name, known));
        warnings.for_each(stderr::warn);
        self.report.unknown_settings = unknown;
        Ok((replay, rival))
    }

    fn save(
        &mut self,
        session: &mut Session,
        outputs: &Outputs,
        mut troubles: Troubles,
    ) -> Vec<String> {
        let replay = session.timeline.recording().to_save();
        if self.options.headless && troubles.crash.is_none() {
            troubles.note(self.print_race_result(session));
        }
        outputs.save(session, &replay, &mut troubles);
        // This plays the game again, so it comes last, where it can disturb nothing.
        if troubles.crash.is_none() {
            session.check_that_it_repeats();
        }
        Errands::default().run(session);

        self.report.frames = session.timeline.frame();
        self.report.crash = troubles.crash;
        self.report.error = troubles.failures.first().cloned();
        let recorded = outputs.record.as_deref().filter(|_| troubles.is_recorded);
        let explain =
            |crash| rescue::after_panic(crash, self.lineup.leader.name, &replay, recorded);
        troubles.crash.map(explain).into_iter().chain(troubles.failures).collect()
    }

    fn print_race_result(&self, session: &mut Session) -> Result<()> {
        session.settle_race()?;
        let Some(rival) = &session.rival else { return Ok(()) };
        let result = race_result::describe(rival, &session.timeline);
        if self.options.trace.as_deref().is_some_and(TraceFile::is_stdout) {
            stderr::say(result);
        } else {
            writeln!(std::io::stdout(), "{result}").ok();
        }
        Ok(())
    }

    fn blame_settings(&mut self, error: &anyhow::Error) {
        self.report.bad_setting = Some(format!("{error:#}"));
    }

    /// The message for a run that could not begin.
    fn refuse(&mut self, error: anyhow::Error) -> Vec<String> {
        let message = format!("{error:#}");
        self.report.crash = error.downcast_ref::<Crash>().copied();
        let is_the_programs = self.report.crash.is_some() || self.report.bad_setting.is_some();
        self.report.error = (!is_the_programs).then(|| message.clone());
        vec![message]
    }
}

fn play_in_window(session: &mut Session, mut window: Window) -> Result<()> {
    let errands = Errands::with_high_score(session);
    game_loop::run(session, &mut window, &errands)?;
    session.offer_score();
    errands.run(session);
    Ok(())
}

/// Plays to the end at full speed. The trace is written on the way, so it may be of any length.
fn play_through(session: &mut Session, outputs: &mut Outputs) -> Result<()> {
    let mut file = outputs.trace.take().map(|path| TraceFile::create(&path)).transpose()?;
    let is_only_output = outputs.record.is_none() && outputs.png.is_none() && outputs.gif.is_none();
    let columns = trace::Columns::of(session.timeline.now());
    file.iter_mut().for_each(|file| file.write(columns.header()));

    let played = panics::catching(session, |Session { timeline, .. }| {
        while !timeline.at_end() && !interrupt::is_pressed() {
            timeline.forward()?;
            let Some(file) = &mut file else { continue };
            file.write(&columns.row(timeline.now()));
            if file.has_failed() && is_only_output {
                break;
            }
        }
        Ok(())
    });
    played.and(file.map_or(Ok(()), TraceFile::finish))
}
