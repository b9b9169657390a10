//! What each command does to the session.

use super::requests::Request;
use super::state::{InputSource, Session};
use crate::lab::Command;
use crate::runtime::crash::Crash;

/// The speeds are 2 to the power of these: from 1/8 to 4 times.
const SLOWEST: i32 = -3;
const FASTEST: i32 = 2;

impl Session {
    pub fn carry_out(&mut self, command: Command) -> Result<(), Crash> {
        self.has_paused |= self.paused;
        match command {
            Command::Quit => self.quit = true,
            Command::Restart => self.restart()?,
            Command::Debug => self.lab.debug = !self.lab.debug,
            Command::Mute => self.muted = !self.muted,
            Command::Lab => self.lab.open = !self.lab.open,
            Command::Pause => self.paused = !self.paused,
            Command::Save => {
                let picture = self.screenshot()?;
                self.requests.push(Request::Save(picture));
            }
            Command::Speed(change) => {
                self.speed = (self.speed + change).clamp(SLOWEST, FASTEST);
                self.score_counts &= self.speed >= 0;
            }
            Command::StepOn => {
                (self.paused, self.score_counts) = (true, false);
                self.advance(false)?;
            }
            Command::StepBack => self.seek(self.timeline.frame().saturating_sub(1))?,
            Command::Seek(frame) => self.seek(frame)?,
            Command::Set(index, value) => self.change_setting(index, value)?,
            Command::SetFollower(index, value) => self.set_follower_setting(index, value)?,
        }
        Ok(())
    }

    /// R plays a demonstration again, where starting a new game would throw its keys away.
    fn restart(&mut self) -> Result<(), Crash> {
        let plays_again = match self.source {
            InputSource::Player => false,
            InputSource::Demonstration => true,
            InputSource::DemonstrationThenPlayer => !self.timeline.at_end(),
        };
        (self.audio.cut, self.audio.sounds) = (true, Vec::new());
        if plays_again {
            self.seek(0)?;
            self.paused = false;
            return Ok(());
        }
        self.offer_score();
        self.advance(true)
    }

    fn seek(&mut self, frame: u64) -> Result<(), Crash> {
        let before = self.timeline.frame();
        self.paused = true;
        self.keyboard.forget_presses();
        self.timeline.seek(frame)?;
        if self.timeline.frame() != before {
            (self.score_counts, self.audio.cut) = (false, true);
            self.lab.path.end_comparison();
        }
        Ok(())
    }

    fn change_setting(&mut self, index: usize, value: f64) -> Result<(), Crash> {
        if value == self.timeline.setting(index) {
            return Ok(());
        }
        self.score_counts = false;
        if self.paused || self.timeline.frame() < self.timeline.seen() {
            self.lab.path.keep_old(&self.timeline);
        }
        self.timeline.change_setting(index, value)
    }
}
