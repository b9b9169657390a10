//! The replay of a run in progress, where it can be reached even if the game never returns.

use super::programs::Programs;
use super::replay::Replay;
use crate::engine::keyboard::UsageLog;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// A copy of this is the same recording. It is never being changed while a lesson's code runs,
/// so a Ctrl-C handler or a panic hook can always read it.
#[derive(Clone)]
pub struct Recording {
    replay: Arc<RwLock<Replay>>,
    pub usage: UsageLog,
    pub programs: Programs,
}

impl Recording {
    pub fn new(replay: Replay, usage: UsageLog, programs: Programs) -> Recording {
        Recording { replay: Arc::new(RwLock::new(replay)), usage, programs }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Replay> {
        self.replay.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change(&self) -> RwLockWriteGuard<'_, Replay> {
        self.replay.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The replay as it is saved, with nothing that is not needed to play it again.
    pub fn to_save(&self) -> Replay {
        let mut replay = self.programs.simplified(self.without_unused_mouse(self.read().clone()));
        let mut settings = self.programs.leader.blueprint.settings.iter();
        let has_defaults = settings.all(|it| replay.value_at(it.name, 1) == Some(it.default));
        if replay.frames == 0 && has_defaults && !replay.is_race {
            replay.events.clear();
        }
        self.programs.named_in(replay)
    }

    /// The mouse is kept only if the game has asked about it.
    pub fn without_unused_mouse(&self, mut replay: Replay) -> Replay {
        if !self.usage.read().mouse {
            replay.forget_mouse();
        }
        replay
    }
}
