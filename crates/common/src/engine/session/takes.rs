//! The recordings that have been replaced, which are kept so that they can be brought back.

use crate::engine::timeline::Replay;
use std::collections::VecDeque;

/// With more than this in all, the takes that have waited longest go. It is about 140 MB.
const MOST_EVENTS: usize = 1_000_000;

/// Where the recorded keys came from.
#[derive(Clone, Copy, PartialEq)]
pub enum InputSource {
    Player,
    /// A replay file, which the player has not added to.
    Demonstration,
    /// A replay file, and after its end the player.
    DemonstrationThenPlayer,
}

impl InputSource {
    /// The opposite of `as u8`.
    pub fn from_number(number: usize) -> Option<InputSource> {
        use InputSource::{Demonstration, DemonstrationThenPlayer, Player};
        [Player, Demonstration, DemonstrationThenPlayer].get(number).copied()
    }
}

/// A whole recording, and the frame at which it was left.
#[derive(Clone)]
pub struct Take {
    pub replay: Replay,
    pub frame: u64,
    pub source: InputSource,
}

/// The last is the next to be brought back.
#[derive(Clone, Default)]
pub struct Takes(pub VecDeque<Take>);

impl Takes {
    pub fn keep(&mut self, take: Take) {
        self.0.push_back(take);
        let events = |takes: &Takes| takes.0.iter().map(|it| it.replay.events.len()).sum::<usize>();
        while self.0.len() > 1 && events(self) > MOST_EVENTS {
            self.0.pop_front();
        }
    }

    /// Gives the next, if there is one. `current` then waits behind all the others.
    pub fn swap(&mut self, current: Take) -> Option<Take> {
        let next = self.0.pop_back()?;
        self.0.push_front(current);
        Some(next)
    }
}
