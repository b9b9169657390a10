//! A replay: the seed, input and settings that decide a run.

use super::origin::Origin;
use crate::DVec2;
use crate::engine::keyboard::Keys;
use crate::settings::{self, FPS, Setting};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::collections::BTreeSet;

/// Over 11 hours at 240 fps.
pub const MOST_FRAMES: u64 = 10_000_000;

/// In a race, this begins the name of a setting that is the follower's own.
pub const OLD: &str = "old.";

pub fn old_name(name: &str) -> String {
    format!("{OLD}{name}")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub seed: u64,
    pub frames: u64,
    /// In order, with at most one for each frame. The last may be for the frame after the end: a
    /// setting that was changed there.
    pub events: Vec<Event>,
    /// It has the settings of both sides of a race.
    pub is_race: bool,
    /// The program that it was made for, and in a race the follower too. A replay has these only
    /// while it is stored: one that is being played has been made fit for its programs.
    pub origin: Option<Origin>,
    pub old_origin: Option<Origin>,
    /// It has just been read, and is like a recording of formats 1 to 3, which name no program.
    pub is_unnamed_recording: bool,
}

/// What changes just before one frame's update.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub frame: u64,
    pub keys: Option<Keys>,
    pub mouse: Option<DVec2>,
    pub text: String,
    pub set: Vec<(String, f64)>,
    pub restart: bool,
}

impl Event {
    pub fn at(frame: u64) -> Event {
        Event { frame, ..Event::default() }
    }

    /// Whether the player does anything, besides changing a setting.
    pub fn has_input(&self) -> bool {
        self.keys.is_some() || self.mouse.is_some() || self.restart || !self.text.is_empty()
    }

    pub fn value_of(&self, name: &str) -> Option<f64> {
        self.set.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| *value)
    }

    pub fn put(&mut self, name: &str, value: f64) {
        match self.set.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.set.push((name.to_string(), value)),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.set.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    }
}

impl Replay {
    /// A run with the same seed and length, and these events.
    pub fn with_events(&self, events: Vec<Event>) -> Replay {
        let Replay { seed, frames, is_race, .. } = *self;
        Replay { seed, frames, is_race, events, ..Replay::default() }
    }

    /// The event of `frame`, which is added if there is none.
    pub fn event_at(&mut self, frame: u64) -> &mut Event {
        let (past, _) = self.split_at(frame);
        let count = past.len();
        if past.last().is_some_and(|event| event.frame == frame) {
            return &mut self.events[count - 1];
        }
        self.events.insert(count, Event::at(frame));
        &mut self.events[count]
    }

    /// The events up to `frame`, and those after it.
    pub fn split_at(&self, frame: u64) -> (&[Event], &[Event]) {
        // Retiming an hour asks thousands of times, and nearly always about the end.
        if self.events.last().is_some_and(|last| last.frame <= frame) {
            return (&self.events, &[]);
        }
        self.events.split_at(self.events.partition_point(|event| event.frame <= frame))
    }

    pub fn keys_at(&self, frame: u64) -> Keys {
        self.split_at(frame).0.iter().rev().find_map(|event| event.keys).unwrap_or_default()
    }

    pub fn value_at(&self, name: &str, frame: u64) -> Option<f64> {
        self.split_at(frame).0.iter().rev().find_map(|event| event.value_of(name))
    }

    /// Each value that a setting is given, with its frame.
    pub fn values_of(&self, name: &str) -> impl Iterator<Item = (u64, f64)> {
        self.events.iter().filter_map(move |event| Some((event.frame, event.value_of(name)?)))
    }

    pub fn has_change_after_end(&self) -> bool {
        self.split_at(self.frames).1.iter().any(|event| !event.set.is_empty())
    }

    /// Ends the run at `frames`, but keeps the settings of the frame after.
    pub fn end_at(&mut self, frames: u64) {
        let (past, future) = self.split_at(frames);
        let next = future.first().filter(|event| event.frame == frames + 1);
        let set = next.map(|event| event.set.clone()).unwrap_or_default();
        self.events.truncate(past.len());
        self.frames = frames;
        if !set.is_empty() {
            self.event_at(frames + 1).set = set;
        }
    }

    /// Gives a setting this value from `frame` to the end.
    pub fn set_from(&mut self, frame: u64, name: &str, value: f64) {
        let sets_later = |event: &&mut Event| event.frame > frame && !event.set.is_empty();
        for event in self.events.iter_mut().filter(sets_later) {
            event.unset(name);
        }
        self.event_at(frame).put(name, value);
    }

    /// Makes this replay ready for a program: `overrides` win over all that it sets, its values
    /// are checked, and frame 1 sets everything.
    ///
    /// Settings of other programs stay, unused. Their names are returned.
    pub fn fit_to(
        &mut self,
        known: &[Setting],
        overrides: &[(String, f64)],
    ) -> Result<BTreeSet<String>> {
        for (name, value) in overrides {
            self.set_from(1, name, *value);
        }
        let mut unknown = BTreeSet::new();
        for Event { frame, set, .. } in &self.events {
            for (name, value) in set {
                match settings::find(known, name) {
                    Ok(index) => {
                        known[index].check(*value).with_context(|| tr!("frame {frame}", frame))?
                    }
                    Err(_) => {
                        ensure!(
                            value.is_finite(),
                            tr!("frame {frame}: a setting is {value}", frame, value)
                        );
                        unknown.insert(name.clone());
                    }
                }
            }
        }

        let first = self.event_at(1);
        for Setting { name, default, .. } in known {
            let value = first.value_of(name).unwrap_or(*default);
            // Put in afresh, so that the settings stand in the program's order.
            first.unset(name);
            first.put(name, value);
        }
        Ok(unknown)
    }

    /// An unnamed recording sets all that its program has at frame 1. So another program shows by
    /// its names, or else by having none of this one's defaults.
    pub fn is_unlike(&self, known: &[Setting]) -> bool {
        let Some(first) = self.events.first() else { return false };
        let count = first.set.iter().filter(|(name, _)| !name.starts_with(OLD)).count();
        let has_same_names =
            count == known.len() && known.iter().all(|it| first.value_of(it.name).is_some());
        let differs = |setting: &&Setting| first.value_of(setting.name) != Some(setting.default);
        // One value alone may have been typed.
        !has_same_names
            || (known.iter().filter(differs).count() > 1
                && known.iter().all(|setting| setting.name == FPS || differs(&setting)))
    }

    /// Takes out every value of the settings with these names.
    pub fn unset(&mut self, names: &[&str]) {
        for event in self.events.iter_mut().filter(|event| !event.set.is_empty()) {
            names.iter().for_each(|name| event.unset(name));
        }
    }

    /// Makes the run fit for an edited program. A value that the student chose stays, as near as
    /// the setting now allows. One that was the old default becomes the new default.
    pub fn carry_over_to(&mut self, known: &[Setting], old_default: &dyn Fn(&str) -> Option<f64>) {
        for event in &mut self.events {
            event.set.retain_mut(|(name, value)| {
                let Ok(index) = settings::find(known, name) else { return false };
                let Setting { default, min, max, is_whole, .. } = known[index];
                let chosen = if is_whole { value.round() } else { *value }.clamp(min, max);
                *value = if old_default(name) == Some(*value) { default } else { chosen };
                true
            });
        }
    }

    /// Cuts the run short, or makes it longer with no key held.
    pub fn set_length(&mut self, frames: u64) {
        self.events.retain(|event| event.frame <= frames.max(1));
        if frames > self.frames && self.keys_at(frames) != Keys::default() {
            self.event_at(self.frames + 1).keys = Some(Keys::default());
        }
        self.frames = frames;
    }

    /// The last frame that plays the same in both, or nothing if `other` only goes on for longer.
    pub fn same_until(&self, other: &Replay) -> Option<u64> {
        let same = self.events.iter().zip(&other.events).take_while(|(a, b)| a == b).count();
        let before_next = |replay: &Replay| replay.events.get(same).map(|event| event.frame - 1);
        let cut_short = (other.frames < self.frames).then_some(other.frames);
        let other_seed = (other.seed != self.seed).then_some(0);
        [before_next(self), before_next(other), cut_short, other_seed].into_iter().flatten().min()
    }

    /// Takes out the mouse's moves and buttons.
    pub fn forget_mouse(&mut self) {
        let mut held = Keys::default();
        for event in &mut self.events {
            event.mouse = None;
            let Some(keys) = event.keys else { continue };
            let changed = keys.changed_from(std::mem::replace(&mut held, keys));
            let only_buttons_changed =
                changed != Keys::default() && changed.without_mouse_buttons() == Keys::default();
            event.keys = (!only_buttons_changed).then_some(keys.without_mouse_buttons());
        }
    }
}
