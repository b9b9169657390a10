//! The replay of a run in progress, where it can be reached even if the game never returns.

use super::replay::Replay;
use crate::keyboard::UsageLog;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// A copy of this is the same recording. It is never being changed while a lesson's code runs,
/// so a Ctrl-C handler or a panic hook can always read it.
#[derive(Clone)]
pub struct Recording {
    replay: Arc<RwLock<Replay>>,
    usage: UsageLog,
}

impl Recording {
    pub fn new(replay: Replay, usage: UsageLog) -> Recording {
        Recording { replay: Arc::new(RwLock::new(replay)), usage }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Replay> {
        self.replay.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change(&self) -> RwLockWriteGuard<'_, Replay> {
        self.replay.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The replay as it is saved: with the mouse only if the game has asked about it.
    pub fn to_save(&self) -> Replay {
        let mut replay = self.read().clone();
        if !self.usage.read().mouse {
            replay.forget_mouse();
        }
        replay
    }
}
