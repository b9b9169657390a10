//! Who is playing: one program, or two in a race. It makes a replay ready for them.

use super::follower::FollowerPlan;
use super::replay::{Event, Replay};
use super::retime::at_rate;
use crate::runtime::Blueprint;
use crate::runtime::RaceSide;
use crate::settings::{self, FPS, Setting};
use anyhow::{Context, Result};
use language::{tr, translated};
use std::collections::BTreeSet;

type Changes = Vec<(String, f64)>;

/// In a race, NEW leads: the frames, the recording and the trace are its own. OLD is its follower.
#[derive(Clone, Copy)]
pub struct Programs {
    pub leader: RaceSide,
    pub follower: Option<RaceSide>,
}

/// What `Programs::fit` found.
pub struct Fitted {
    /// The settings of the replay that nobody has.
    pub unknown: BTreeSet<String>,
    pub follower: Option<FollowerPlan>,
}

impl Programs {
    pub fn solo(blueprint: &'static Blueprint) -> Programs {
        Programs { leader: RaceSide { name: blueprint.name, set: "", blueprint }, follower: None }
    }

    pub fn title(&self) -> String {
        match self.follower {
            None => translated(self.leader.blueprint.title),
            Some(follower) => {
                tr!(
                    "{old} against {new}",
                    old = label(follower, &[]),
                    new = label(self.leader, &[])
                )
            }
        }
    }

    /// Catches constants that could never work.
    pub fn check(&self) -> Result<()> {
        self.follower.iter().chain([&self.leader]).try_for_each(|side| side.blueprint.check())
    }

    /// Reads `NAME=VALUE`, for a setting of either program.
    pub fn parse_change(&self, text: &str) -> Result<(String, f64)> {
        settings::parse_change(text, &self.leader.blueprint.settings).or_else(|error| {
            let for_follower = |follower: RaceSide| {
                settings::parse_change(text, &follower.blueprint.settings).ok()
            };
            self.follower.and_then(for_follower).ok_or(error)
        })
    }

    /// Fits `replay` to the leader, as `Replay::fit_to` does, and plans the follower's part.
    pub fn fit(&self, replay: &mut Replay, set: &[(String, f64)]) -> Result<Fitted> {
        let known = &self.leader.blueprint.settings;
        let Some(follower) = self.follower else {
            return Ok(Fitted { unknown: replay.fit_to(known, set)?, follower: None });
        };
        // A program would never part from itself, so then `--set` is what they differ by.
        let is_itself = (follower.name, follower.set) == (self.leader.name, self.leader.set);
        let (for_both, for_leader) = if is_itself { (&[][..], set) } else { (set, &[][..]) };
        let leaders_own = [&own_changes(self.leader)?, for_leader].concat();
        if let Some((_, fps)) = leaders_own.iter().rfind(|(name, _)| name == FPS) {
            *replay = at_rate(replay, known[known.len() - 1].default, *fps);
        }

        let (own, unknown_to_follower) = self.followers_settings(follower, replay, for_both)?;
        let unknown = replay.fit_to(known, &[for_both, &leaders_own].concat());
        let unknown = unknown.with_context(|| self.leader.name)?;
        let mut plan = FollowerPlan {
            blueprint: follower.blueprint,
            name: label(follower, &[]),
            leader_name: label(self.leader, for_leader),
            shared: Vec::new(),
            own,
        };
        plan.shared = shared_settings(known, replay, &plan);
        Ok(Fitted { unknown: &unknown & &unknown_to_follower, follower: Some(plan) })
    }

    /// A replay of the follower's settings alone, and the names that it does not have.
    fn followers_settings(
        &self,
        follower: RaceSide,
        given: &Replay,
        set: &[(String, f64)],
    ) -> Result<(Replay, BTreeSet<String>)> {
        // A number in the leader's units means nothing in other units.
        let unit =
            |side: RaceSide, name: &str| named(&side.blueprint.settings, name).map(|s| s.unit);
        // Nor is the leader's own value meant for both, when a recording of this race has it.
        let leaders_own = own_changes(self.leader)?;
        let carries_over = |change @ (name, _): &&(String, f64)| {
            !leaders_own.contains(change)
                && unit(self.leader, name)
                    .is_none_or(|leaders| Some(leaders) == unit(follower, name))
        };
        let kept =
            |set: &[(String, f64)]| set.iter().filter(carries_over).cloned().collect::<Changes>();
        let events = given
            .events
            .iter()
            .map(|event| Event { set: kept(&event.set), ..Event::at(event.frame) });
        let mut own =
            Replay { events: events.filter(|event| !event.set.is_empty()).collect(), ..*given };
        let unknown =
            own.fit_to(&follower.blueprint.settings, &[kept(set), own_changes(follower)?].concat());
        Ok((own, unknown.context(follower.name)?))
    }
}

fn named<'a>(known: &'a [Setting], name: &str) -> Option<&'a Setting> {
    settings::find(known, name).ok().map(|index| &known[index])
}

fn own_changes(side: RaceSide) -> Result<Changes> {
    let texts = side.set.split(',').filter(|text| !text.trim().is_empty());
    texts
        .map(|text| settings::parse_change(text, &side.blueprint.settings).context(side.name))
        .collect()
}

fn label(side: RaceSide, more: &[(String, f64)]) -> String {
    let more = more.iter().map(|(name, value)| format!("{name}={value}"));
    let set: Vec<_> =
        std::iter::once(side.set.to_string()).chain(more).filter(|text| !text.is_empty()).collect();
    if set.is_empty() { side.name.into() } else { format!("{}:{}", side.name, set.join(",")) }
}

/// One slider moves both programs if the setting is the same in both, and starts the same.
fn shared_settings(leaders: &[Setting], replay: &Replay, plan: &FollowerPlan) -> Vec<&'static str> {
    let kind = |setting: &Setting| (setting.unit, setting.min, setting.max, setting.is_whole);
    let is_shared = |setting: &&Setting| {
        named(&plan.blueprint.settings, setting.name)
            .is_some_and(|other| kind(other) == kind(setting))
            && replay.events[0].value_of(setting.name) == plan.own.events[0].value_of(setting.name)
    };
    leaders.iter().filter(is_shared).map(|setting| setting.name).collect()
}
