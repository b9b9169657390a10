//! The paths as they were before a setting, or the code, was changed. They are drawn in grey.

use super::path::series_ahead;
use super::race::Games;
use super::series::Series;
use crate::engine::timeline::Replay;

#[derive(Default)]
pub struct OldPaths {
    pub leader: Series,
    /// Only in a race.
    pub follower: Series,
    /// The replay that gave them. There is none if other code did.
    pub replay: Option<Replay>,
    /// Whether the next change is to be compared with these too.
    pub is_held: bool,
}

impl OldPaths {
    /// The paths from now on, as they stand.
    pub fn of(games: Games) -> OldPaths {
        OldPaths {
            leader: series_ahead(games.timeline),
            follower: games.follower.map(|it| series_ahead(&it.timeline)).unwrap_or_default(),
            replay: Some(games.timeline.replay().clone()),
            is_held: true,
        }
    }

    pub fn exist(&self) -> bool {
        !self.leader.body.is_empty()
    }

    /// Call before a change. Further changes are compared with the same old paths, even while the
    /// run plays on, until the player moves along the timeline or the old paths run out.
    pub fn keep(&mut self, games: Games) {
        let now = games.timeline.now().sample;
        let start_now = self.leader.body.first().is_some_and(|start| start.frame == now.frame);
        let reach_now = self.leader.body.last().is_some_and(|end| end.time > now.time);
        if !(start_now || (self.is_held && reach_now)) {
            *self = OldPaths::of(games);
        }
        self.is_held = true;
    }
}
