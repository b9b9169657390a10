//! The session's part in a race. The rival only follows, so all else works on the leader alone.

use super::state::Session;
use crate::runtime::crash::Crash;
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

    /// The run, for opening in the same program or race again. A recording sets everything at frame
    /// 1, which would give the leader's defaults to a rival that has others.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn replay_to_open_again(&self) -> crate::timeline::Replay {
        let mut replay = self.timeline.recording().to_save();
        let Some(rival) = &self.rival else { return replay };
        let first = replay.event_at(1);
        for setting in &self.timeline.blueprint().settings {
            if !rival.plan.shares(setting.name)
                && first.value_of(setting.name) == Some(setting.default)
            {
                first.unset(setting.name);
            }
        }
        replay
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
