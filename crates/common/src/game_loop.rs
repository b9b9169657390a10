//! The loop of `ball_0_window`, grown up: events, update, draw, wait.

use crate::app::Session;
use crate::clock::Clock;
use crate::sound::Speaker;
use crate::window::Window;
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long to sleep at most while there is nothing to show.
const IDLE: Duration = Duration::from_millis(100);

pub fn run(session: &mut Session, window: &mut Window) -> Result<()> {
    let mut speaker = Speaker::new(window.sdl());
    let mut clock = Clock::new(Instant::now());

    while !session.is_finished() {
        // Events.
        for input in window.events() {
            session.handle(input)?;
        }

        // Update.
        let rate = session.updates_a_second();
        let due = if session.has_clock() { clock.updates_due(Instant::now(), rate) } else { 1 };
        for _ in 0..due {
            session.update()?;
        }
        speaker.play(session.take_sounds(), session.muted);

        // Draw.
        if !window.is_minimised() {
            window.show(session.view()?)?;
        }

        // Wait.
        if session.is_finished() || session.work_ahead() {
            continue;
        }
        if session.paused || window.is_minimised() {
            window.wait_until(Instant::now() + IDLE);
        } else if session.has_clock() {
            window.wait_until(clock.next_picture(rate).min(Instant::now() + IDLE));
        }
    }
    Ok(())
}
