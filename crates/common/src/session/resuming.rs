//! What a session needs to go on across an edit of the program.

use super::state::{InputSource, Session};
use crate::runtime::crash::{Crash, guard, quietly};
use crate::screen::Screen;
use crate::timeline::Sample;

const SOURCES: [InputSource; 3] =
    [InputSource::Player, InputSource::Demonstration, InputSource::DemonstrationThenPlayer];

/// How long the old code's path stays in a game that goes straight on.
const SECONDS_TO_COMPARE: f64 = 5.0;

impl Session {
    /// All that the player has chosen, besides the lab's views and the timeline.
    pub fn choices_to_keep(&self) -> Vec<(&'static str, f64)> {
        vec![
            ("paused", self.paused.into()),
            ("has_paused", self.has_paused.into()),
            ("muted", self.muted.into()),
            ("speed", self.speed.into()),
            ("source", (self.source as u8).into()),
        ]
    }

    pub fn restore_choice(&mut self, name: &str, value: f64) {
        match name {
            "paused" => self.paused = value != 0.0,
            "has_paused" => self.has_paused = value != 0.0,
            "muted" => self.muted = value != 0.0,
            "speed" => self.speed = value as i32,
            "source" => self.source = SOURCES.get(value as usize).copied().unwrap_or(self.source),
            _ => {}
        }
    }

    /// Shows the path that other code took.
    pub fn compare_with(&mut self, old_path: Vec<Sample>) {
        self.lab.path.show_old(old_path);
        self.live_frames_to_compare = (SECONDS_TO_COMPARE * self.timeline.fps()) as u64;
    }

    /// Pauses on the last frame before a panic that can still be drawn, and gives the panic that
    /// follows that frame. It fails if there is no such frame.
    pub fn stop_before(&mut self, mut crash: Crash) -> Result<Crash, Crash> {
        self.paused = true;
        quietly(|| {
            // Without this, a `draw` that always panics would be tried on every frame.
            self.try_to_draw(0)?;
            while let Err(earlier) = self.try_to_draw(crash.frame.checked_sub(1).ok_or(crash)?) {
                crash = earlier;
            }
            Ok(crash)
        })
    }

    fn try_to_draw(&mut self, frame: u64) -> Result<(), Crash> {
        self.timeline.go_to_snapshot_before(frame);
        self.timeline.seek(frame)?;
        guard("draw", frame, || self.timeline.now().game.draw(&mut Screen::new(0)))
    }
}
