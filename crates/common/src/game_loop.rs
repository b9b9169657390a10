//! The loop of `ball_0_window`, grown up: events, update, draw, wait.

use crate::engine::desktop::interrupt;
use crate::engine::desktop::paint::Painter;
use crate::engine::desktop::requests::RequestHandler;
use crate::engine::desktop::speaker::Speaker;
use crate::engine::desktop::watch::Watch;
use crate::engine::session::Session;
use crate::window::Window;
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long to sleep at most, so that Ctrl-C is soon seen, and a new build sooner.
const LONGEST_SLEEP_WATCHED: Duration = Duration::from_millis(15);
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// How long the session may work ahead between two pictures.
const SPARE_TIME_PLAYING: Duration = Duration::from_millis(1);
const SPARE_TIME_PAUSED: Duration = Duration::from_millis(8);

pub fn run(
    session: &mut Session,
    window: &mut Window,
    requests: &RequestHandler,
    watch: Option<&Watch>,
) -> Result<()> {
    let texture_creator = window.texture_creator();
    let mut painter = Painter::new(&texture_creator);
    let mut speaker = Speaker::new(window.sdl());
    let longest_sleep = if watch.is_some() { LONGEST_SLEEP_WATCHED } else { LONGEST_SLEEP };
    let start = Instant::now();

    while !session.is_finished() && !interrupt::is_pressed() {
        // Events.
        for input in window.events() {
            session.handle(input)?;
        }

        // Update.
        session.play_until(start.elapsed())?;
        window.take_text(session.takes_text());
        speaker.play(session.take_audio());
        requests.carry_out(session);
        if let Some(watch) = watch {
            watch.handle_messages(session, window)?;
        }

        // Draw.
        if !window.is_minimised() {
            window.show(session.view()?, &mut painter)?;
        }

        // Wait.
        wait(session, window, start, longest_sleep);
    }
    Ok(())
}

/// Spends a spare moment on making rewinds quick, and sleeps until the next picture is due.
fn wait(session: &mut Session, window: &mut Window, start: Instant, longest_sleep: Duration) {
    let spare_time = if session.paused { SPARE_TIME_PAUSED } else { SPARE_TIME_PLAYING };
    let end_of_work = Instant::now() + spare_time;
    let mut has_work = true;
    while has_work && Instant::now() < end_of_work {
        has_work = session.work_ahead();
    }
    if session.is_finished() || (has_work && session.paused) {
        return;
    }
    let latest = Instant::now() + longest_sleep;
    let due = session.next_picture().filter(|_| !window.is_minimised());
    window.wait_until(due.map_or(latest, |due| latest.min(start + due)));
}
