//! The session's part in a race. The follower only follows, so all else works on the leader alone.

use super::state::Session;
use crate::runtime::crash::Crash;
use crate::timeline::{Follower, FollowerPlan};

impl Session {
    /// Call this before `set_up_lab`. A race is watched in the lab, and sets no high score.
    pub fn race_against(&mut self, plan: FollowerPlan) -> Result<(), Crash> {
        self.follower = Some(Follower::new(plan, &self.timeline)?);
        Ok(())
    }

    pub fn set_follower_setting(&mut self, index: usize, value: f64) -> Result<(), Crash> {
        match &mut self.follower {
            Some(follower) if value != follower.setting(index, &self.timeline) => {
                follower.change_setting(index, value, &self.timeline)
            }
            _ => Ok(()),
        }
    }

    /// The run, for opening in the same program or race again. A recording sets everything at frame
    /// 1, which would give the leader's defaults to a follower that has others.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn replay_to_open_again(&self) -> crate::timeline::Replay {
        let mut replay = self.timeline.recording().to_save();
        let Some(follower) = &self.follower else { return replay };
        let first = replay.event_at(1);
        for setting in &self.timeline.blueprint().settings {
            if !follower.plan.shares(setting.name)
                && first.value_of(setting.name) == Some(setting.default)
            {
                first.unset(setting.name);
            }
        }
        replay
    }

    /// Brings the follower to this moment, and searches the whole run for the divergence.
    pub fn settle_race(&mut self) -> Result<(), Crash> {
        if let Some(follower) = &mut self.follower {
            follower.follow(&self.timeline)?;
            while follower.search(&self.timeline) {}
        }
        Ok(())
    }
}
