//! Finds out whether a game repeats, by playing it a second time and comparing.

use super::history::Timeline;
use super::playback::Playback;
use crate::engine::picture::Shape;
use crate::engine::runtime::crash::{guard, quietly};
use crate::screen::Screen;

#[derive(Default)]
pub struct RepeatCheck {
    /// The second playing, which has agreed with the first so far.
    second_run: Option<Playback>,
    revision: u64,
    /// A frame by which the two had come to differ.
    pub differs_by: Option<u64>,
}

impl RepeatCheck {
    pub fn frames_checked(&self) -> u64 {
        self.second_run.as_ref().map_or(0, Playback::number)
    }

    /// Checks as far as the next snapshot. Returns false if there is nothing more to check.
    pub fn check_more(&mut self, timeline: &Timeline) -> bool {
        self.follow_changes(timeline);
        let first_playing = timeline.snapshot_after(self.frames_checked());
        first_playing.is_some_and(|game| self.compare_with(game, timeline))
    }

    /// Checks up to the current frame, but at most `most_frames` more.
    pub fn check_the_rest(&mut self, timeline: &Timeline, most_frames: u64) {
        self.follow_changes(timeline);
        let limit = self.frames_checked() + most_frames;
        let is_near = |game: &&Playback| game.number() <= limit;
        while let Some(game) = timeline.snapshot_after(self.frames_checked()).filter(is_near)
            && self.compare_with(game, timeline)
        {}
        if (self.frames_checked() + 1..=limit).contains(&timeline.frame()) {
            self.compare_with(timeline.now(), timeline);
        }
    }

    /// After a change, the second_run may be in a future that no longer exists.
    fn follow_changes(&mut self, timeline: &Timeline) {
        let frame =
            timeline.changed_after(std::mem::replace(&mut self.revision, timeline.revision()));
        if frame < self.frames_checked() || frame == 0 {
            self.second_run = (frame > 0).then(|| timeline.snapshot_before(frame).clone());
        }
    }

    /// Returns whether they agree.
    fn compare_with(&mut self, first_playing: &Playback, timeline: &Timeline) -> bool {
        if self.differs_by.is_some() {
            return false;
        }
        let replay = timeline.replay();
        self.second_run = quietly(|| {
            let mut second_run =
                self.second_run.take().or_else(|| first_playing.start_again(&replay).ok())?;
            second_run.play_to(first_playing.number(), &replay).ok()?;
            is_same_game(&second_run, first_playing).then_some(second_run)
        });
        self.differs_by = self.second_run.is_none().then_some(first_playing.number());
        self.second_run.is_some()
    }
}

fn is_same_game(one: &Playback, other: &Playback) -> bool {
    let state = |game: &Playback| {
        let (position, velocity) = (game.sample.position, game.traced_velocity);
        ([position.x, position.y, velocity.x, velocity.y].map(f64::to_bits), game.game.score())
    };
    // A picture with a NaN in it is not equal even to itself, and so says nothing.
    let picture = picture_of(one);
    state(one) == state(other) && (picture == picture_of(other) || picture != picture.clone())
}

fn picture_of(game: &Playback) -> Option<Vec<Shape>> {
    let mut screen = Screen::new(0);
    guard("draw", game.number(), || game.game.draw(&mut screen)).ok()?;
    Some(screen.shapes)
}
