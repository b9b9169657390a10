//! Plays a session: in a window, by a script, or headless.

use super::files::TraceFile;
use super::options::Options;
use super::outputs::Outputs;
use super::requests::RequestHandler;
use super::script::Script;
use super::watch::Watch;
use super::{interrupt, panics};
use crate::engine::session::{Session, Start};
use crate::engine::timeline::trace;
use crate::game_loop;
use crate::window::Window;
use anyhow::Result;

pub enum PlayMode {
    Window(Box<Window>, Option<Box<Watch>>),
    Script(Script),
    /// Headless, from the first frame to the last.
    ToTheEnd,
    /// Headless with `--at`, which is like opening a window and closing it at once.
    OneFrame,
}

impl PlayMode {
    pub fn plays_to_the_end(options: &Options) -> bool {
        options.headless && options.script.is_none() && options.start.at.is_none()
    }

    /// Any output that is written on the way is taken out of `outputs`.
    pub fn play(self, session: &mut Session, start: &Start, outputs: &mut Outputs) -> Result<()> {
        if !matches!(self, PlayMode::Window(_, Some(_))) {
            session.open(start)?;
        }
        match self {
            PlayMode::Window(mut window, watch) => {
                play_in_window(session, &mut window, watch, start)
            }
            PlayMode::Script(script) => script.play(session, outputs.gif.take()),
            PlayMode::ToTheEnd => play_to_the_end(session, outputs),
            PlayMode::OneFrame => Ok(()),
        }
    }
}

fn play_in_window(
    session: &mut Session,
    window: &mut Window,
    watch: Option<Box<Watch>>,
    start: &Start,
) -> Result<()> {
    let requests = RequestHandler::with_high_score(session);
    match watch {
        None => game_loop::run(session, window, &requests, None)?,
        Some(mut watch) => {
            // Under `cargo course watch`, a panic is one more thing to fix with the window open.
            let mut crash = watch.open(session, start).err();
            loop {
                if let Some(crash) = crash {
                    watch.pause_after_panic(session, crash);
                }
                let play =
                    |session: &mut _| game_loop::run(session, window, &requests, Some(&watch));
                match panics::catching(session, play) {
                    Ok(()) => break,
                    Err(error) => crash = Some(error.downcast()?),
                }
            }
        }
    }
    session.offer_score();
    requests.carry_out(session);
    Ok(())
}

/// Plays to the end at full speed. The trace is written on the way, so it may be of any length.
fn play_to_the_end(session: &mut Session, outputs: &mut Outputs) -> Result<()> {
    session.timeline.keep_few_snapshots();
    let mut file = outputs.trace.take().map(|path| TraceFile::create(&path)).transpose()?;
    let others = [&outputs.record, &outputs.csv, &outputs.png, &outputs.gif];
    let is_only_output = others.iter().all(|path| path.is_none());

    let played = panics::catching(session, |session| {
        let mut tracing = match &mut file {
            Some(file) => Some((file, trace::Tracer::new(session.timeline.now())?)),
            None => None,
        };
        tracing.iter_mut().for_each(|(file, tracer)| file.write(&tracer.header()));
        while !session.timeline.at_end() && !interrupt::is_pressed() {
            session.timeline.forward()?;
            session.check_sounds();
            let Some((file, tracer)) = &mut tracing else { continue };
            file.write(&tracer.row(session.timeline.now())?);
            if file.has_failed() && is_only_output {
                break;
            }
        }
        Ok(())
    });
    played.and(file.map_or(Ok(()), TraceFile::finish))
}
