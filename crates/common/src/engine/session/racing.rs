//! The session's part in a race. The follower only follows, so all else works on the leader alone.

use super::state::Session;
use crate::engine::runtime::crash::Crash;
use crate::engine::timeline::{Follower, FollowerPlan};

impl Session {
    /// A race sets no high score.
    pub fn race_against(&mut self, plan: FollowerPlan) -> Result<(), Crash> {
        self.timeline.set_programs(plan.programs);
        self.follower = Some(Follower::new(plan, &self.timeline)?);
        Ok(())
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
