//! What each command does to the session.

use super::requests::Request;
use super::state::Session;
use super::takes::{InputSource, Take};
use crate::engine::lab::{Command, FASTEST, Games, OldPaths, SLOWEST};
use crate::engine::runtime::crash::Crash;
use crate::engine::timeline::old_name;
use language::tr;

impl Session {
    pub fn carry_out(&mut self, command: Command) -> Result<(), Crash> {
        self.has_paused |= self.paused;
        match command {
            Command::Quit => self.quit = true,
            Command::Restart => self.restart()?,
            Command::Undo => self.undo()?,
            Command::Debug => self.lab.debug = !self.lab.debug,
            Command::Mute => self.muted = !self.muted,
            Command::Lab => self.lab.open = !self.lab.open,
            Command::Pause if self.paused && self.demonstration_is_over() => self.play_again()?,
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
            Command::PreviousChange => self.seek_change(false)?,
            Command::NextChange => self.seek_change(true)?,
            Command::Set(index, value) => {
                self.change_setting(self.timeline.blueprint().settings[index].name, value)?;
            }
            Command::SetFollower(index, value) => {
                if let Some(follower) = &self.follower {
                    self.change_setting(
                        &old_name(follower.plan.blueprint.settings[index].name),
                        value,
                    )?;
                }
            }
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
        if plays_again {
            return self.play_again();
        }
        (self.audio.cut, self.audio.sounds) = (true, Vec::new());
        self.offer_score();
        self.advance(true)?;
        if self.paused {
            let frame = self.timeline.frame();
            self.notices.add(tr!("A new game starts at frame {frame}. It is still paused.", frame));
        }
        Ok(())
    }

    /// Plays a demonstration from its start. A setting that the player has changed keeps its value.
    fn play_again(&mut self) -> Result<(), Crash> {
        (self.audio.cut, self.audio.sounds) = (true, Vec::new());
        self.seek(0)?;
        let changed = std::mem::take(&mut self.changed_settings);
        if let Some(replay) = self.lab.old.replay.take_if(|_| !changed.is_empty()) {
            self.show_old_paths(replay, 0);
        }
        for name in changed {
            let last_value = self.timeline.replay().value_at(&name, u64::MAX);
            last_value.map_or(Ok(()), |value| self.timeline.change_setting(&name, value))?;
        }
        self.paused = false;
        Ok(())
    }

    /// Swaps the recording for one that was set aside, and pauses where that one was left.
    fn undo(&mut self) -> Result<(), Crash> {
        let Some(Take { replay, frame, source }) = self.takes.swap(self.take()) else {
            return Ok(());
        };
        self.offer_score();
        (self.source, self.score_counts, self.audio.cut) = (source, false, true);
        self.lab.old = OldPaths::default();
        self.changed_settings.clear();
        self.notices.replace_news_of_takes(tr!(
            "A recording of {frames} frames is back. The one that it replaced is kept too.",
            frames = replay.frames
        ));
        self.timeline.replace(replay)?;
        self.seek(frame)
    }

    fn seek(&mut self, frame: u64) -> Result<(), Crash> {
        let before = self.timeline.frame();
        self.paused = true;
        self.keyboard.forget_presses();
        self.timeline.seek(frame)?;
        if self.timeline.frame() != before {
            (self.score_counts, self.audio.cut) = (false, true);
            self.lab.old.is_held = false;
        }
        Ok(())
    }

    fn seek_change(&mut self, forward: bool) -> Result<(), Crash> {
        let Some((index, value)) = self.lab.selected_value() else { return Ok(()) };
        let (name, frame) = (&value.name, self.timeline.frame());
        let (found, none) = match forward {
            true => (
                self.timeline.next_change(index),
                tr!("`{name}` does not change after frame {frame}.", name, frame),
            ),
            false => (
                self.timeline.previous_change(index),
                tr!("`{name}` does not change before frame {frame}.", name, frame),
            ),
        };
        if found.is_none() {
            self.notices.add(none);
        }
        self.seek(found.unwrap_or(frame))
    }

    fn change_setting(&mut self, name: &str, value: f64) -> Result<(), Crash> {
        let frame = self.timeline.frame();
        if self.timeline.replay().value_at(name, frame + 1) == Some(value) {
            return Ok(());
        }
        self.score_counts = false;
        if self.timeline.replay().values_of(name).any(|(later, _)| later > frame + 1) {
            self.set_aside(self.take());
        }
        if self.paused || frame < self.timeline.seen() {
            self.follower.iter_mut().try_for_each(|follower| follower.follow(&self.timeline))?;
            self.lab.old.keep(Games::new(&self.timeline, &self.follower));
        }
        if self.source != InputSource::Player {
            self.changed_settings.insert(name.to_string());
        }
        self.timeline.change_setting(name, value)
    }
}
