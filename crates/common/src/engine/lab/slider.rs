//! A slider for each setting, and the values that it can have.

use super::command::Command;
use super::race::Games;
use super::track::Role;
use super::units::round_step;
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::{Follower, old_name};
use crate::settings::{self, FPS, Setting};
use anyhow::Result;

/// A slider has about this many round values, at most.
const MOST_STEPS: f64 = 200.0;
/// So that a hand can hit 30 or 60. The keys reach the rates between.
const FPS_DRAG_STEP: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Slider {
    pub setting: Setting,
    /// Its place among its program's settings.
    index: usize,
    /// In a race, the program that it is for, unless it is for both.
    pub owner: Option<Role>,
}

/// The leader's settings, and then those that are the follower's own.
pub fn list(blueprint: &Blueprint, follower: Option<&Follower>) -> Vec<Slider> {
    let is_own = |setting: &Setting| follower.is_some_and(|it| !it.shares(setting.name));
    let mut sliders = Vec::new();
    for (index, &setting) in blueprint.settings.iter().enumerate() {
        sliders.push(Slider { setting, index, owner: is_own(&setting).then_some(Role::Leader) });
    }
    let followers_settings = follower.map_or(&[][..], |it| &it.plan.blueprint.settings);
    for (index, &setting) in followers_settings.iter().enumerate().filter(|(_, it)| is_own(it)) {
        sliders.push(Slider { setting, index, owner: Some(Role::Follower) });
    }
    sliders
}

impl Slider {
    /// In a race, it begins with its owner's sign.
    pub fn label(&self) -> String {
        let name = self.setting.name;
        self.owner.map_or(name.to_string(), |owner| format!("{} {name}", owner.sign()))
    }

    pub fn name_in_replay(&self) -> String {
        let name = self.setting.name;
        if self.owner == Some(Role::Follower) { old_name(name) } else { name.to_string() }
    }

    /// The value that it will have on the next frame.
    pub fn value(&self, Games { timeline, .. }: Games) -> f64 {
        if self.owner != Some(Role::Follower) {
            return timeline.setting(self.index);
        }
        let value = timeline.replay().value_at(&self.name_in_replay(), timeline.frame() + 1);
        value.unwrap_or(self.setting.default)
    }

    pub fn set(&self, value: f64) -> Command {
        match self.owner {
            Some(Role::Follower) => Command::SetFollower(self.index, value),
            _ => Command::Set(self.index, value),
        }
    }

    /// A typed value is exact. It may have a comma for its point.
    pub fn set_typed(&self, text: &str) -> Result<Command> {
        let change = format!("{}={}", self.setting.name, text.replace(',', "."));
        Ok(self.set(settings::parse_change(&change, &[self.setting])?.1))
    }

    pub fn nudged(&self, value: f64, steps: f64) -> f64 {
        self.snapped(value + steps * self.step())
    }

    /// The value that is this share of the way along. Both ends can be reached exactly.
    pub fn value_at(&self, share: f64) -> f64 {
        let Setting { min, max, name, .. } = self.setting;
        let value = min + share * (max - min);
        if share == 0.0 || share == 1.0 {
            value.clamp(min, max)
        } else if name == FPS {
            self.snapped((value / FPS_DRAG_STEP).round() * FPS_DRAG_STEP)
        } else {
            self.snapped(value)
        }
    }

    pub fn share(&self, value: f64) -> f64 {
        let Setting { min, max, .. } = self.setting;
        (value - min) / (max - min).max(f64::MIN_POSITIVE)
    }

    fn step(&self) -> f64 {
        let Setting { min, max, is_whole, name, .. } = self.setting;
        let counts_in_ones = is_whole || name == FPS || min == max;
        if counts_in_ones { 1.0 } else { round_step((max - min) / MOST_STEPS) }
    }

    fn snapped(&self, value: f64) -> f64 {
        let step = self.step();
        let steps = (value / step).round();
        // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
        let value = if step < 1.0 { steps / (1.0 / step).round() } else { steps * step };
        value.clamp(self.setting.min, self.setting.max)
    }
}
