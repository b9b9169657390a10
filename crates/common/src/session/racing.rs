//! The session's part in a race. The rival only follows, so all else works on the leader alone.

use super::state::Session;
use crate::crash::Crash;
use crate::timeline::{Rival, RivalPlan};

impl Session {
    /// Call this before `set_up_lab`. A race is watched in the lab, and sets no high score.
    pub fn race_against(&mut self, plan: RivalPlan) -> Result<(), Crash> {
        self.rival = Some(Rival::new(plan, &self.timeline)?);
        Ok(())
    }

    pub fn retune_rival(&mut self, index: usize, value: f64) -> Result<(), Crash> {
        match &mut self.rival {
            Some(rival) if value != rival.setting(index, &self.timeline) => {
                rival.retune(index, value, &self.timeline)
            }
            _ => Ok(()),
        }
    }

    /// Brings the rival to this moment, and searches the whole run for the parting.
    pub fn settle_race(&mut self) -> Result<(), Crash> {
        if let Some(rival) = &mut self.rival {
            rival.follow(&self.timeline)?;
            while rival.search(&self.timeline) {}
        }
        Ok(())
    }
}
