//! The paths as they were before a setting, or the code, was changed. They are drawn in grey.

use super::path::samples_ahead;
use super::race::Games;
use crate::engine::timeline::{Replay, Sample};

#[derive(Default)]
pub struct OldPaths {
    pub leader: Vec<Sample>,
    /// Only in a race.
    pub follower: Vec<Sample>,
    /// The replay that gave them. There is none if other code did.
    pub replay: Option<Replay>,
    /// Whether the next change is to be compared with these too.
    pub is_held: bool,
}

impl OldPaths {
    /// The paths from now on, as they stand.
    pub fn of(games: Games) -> OldPaths {
        OldPaths {
            leader: samples_ahead(games.timeline),
            follower: games.follower.map(|it| samples_ahead(&it.timeline)).unwrap_or_default(),
            replay: Some(games.timeline.replay().clone()),
            is_held: true,
        }
    }

    pub fn exist(&self) -> bool {
        !self.leader.is_empty()
    }

    /// Call before a change. Further changes are compared with the same old paths, even while the
    /// run plays on, until the player moves along the timeline or the old paths run out.
    pub fn keep(&mut self, games: Games) {
        let now = games.timeline.now().sample;
        let start_now = self.leader.first().is_some_and(|start| start.frame == now.frame);
        let reach_now = self.leader.last().is_some_and(|end| end.time > now.time);
        if !(start_now || (self.is_held && reach_now)) {
            *self = OldPaths::of(games);
        }
        self.is_held = true;
    }
}

/// Whether two paths are in different places, or at different times, on any frame that both have.
pub fn differ(old: &[Sample], new: &[Sample]) -> bool {
    let (Some(old_start), Some(new_start)) = (old.first(), new.first()) else { return false };
    let old = old.iter().skip(new_start.frame.saturating_sub(old_start.frame) as usize);
    let new = new.iter().skip(old_start.frame.saturating_sub(new_start.frame) as usize);
    old.zip(new).any(|(old, new)| (old.time, old.position) != (new.time, new.position))
}
