//! Who is playing: one program, or two in a race. It makes a replay ready for them.

use super::replay::{Event, OLD, Replay, old_name};
use super::retime::at_rate;
use crate::runtime::{Blueprint, RaceSide};
use crate::settings::{self, FPS, Setting};
use anyhow::{Context, Result};
use language::{tr, translated};
use std::collections::BTreeSet;

type Changes = Vec<(String, f64)>;

/// In a race, NEW leads: the frames, the recording and the trace are its own. OLD follows it.
#[derive(Clone, Copy)]
pub struct Programs {
    pub leader: RaceSide,
    pub follower: Option<RaceSide>,
}

/// What `Programs::fit` found.
#[derive(Default)]
pub struct Fitted {
    /// The settings of the replay that nobody has.
    pub unknown: BTreeSet<String>,
    pub warnings: Vec<String>,
    pub follower: Option<FollowerPlan>,
}

/// All that decides the follower's run, besides the leader's replay.
#[derive(Clone)]
pub struct FollowerPlan {
    pub programs: Programs,
    pub blueprint: &'static Blueprint,
    pub name: String,
    pub leader_name: String,
}

impl Programs {
    pub fn solo(blueprint: &'static Blueprint) -> Programs {
        Programs { leader: RaceSide { name: blueprint.name, set: "", blueprint }, follower: None }
    }

    pub fn title(&self) -> String {
        match self.follower {
            None => translated(self.leader.blueprint.title),
            Some(old) => {
                tr!("{old} against {new}", old = label(old, &[]), new = label(self.leader, &[]))
            }
        }
    }

    /// Catches constants that could never work.
    pub fn check(&self) -> Result<()> {
        self.follower.iter().chain([&self.leader]).try_for_each(|side| side.blueprint.check())
    }

    /// Reads `NAME=VALUE`, for a setting of either program.
    pub fn parse_change(&self, text: &str) -> Result<(String, f64)> {
        let parse = |side: RaceSide| settings::parse_change(text, &side.blueprint.settings);
        parse(self.leader)
            .or_else(|error| self.follower.and_then(|side| parse(side).ok()).ok_or(error))
    }

    /// Makes `replay` ready for these programs, as `Replay::fit_to` does for one.
    ///
    /// A recording holds the numbers of the program that made it. If one is out of range here, the
    /// others may well be in other units, so its keys are played with none of them.
    pub fn fit(&self, replay: &mut Replay, set: &[(String, f64)]) -> Result<Fitted> {
        let given = replay.clone();
        let mut sides = self.follower.iter().chain([&self.leader]);
        match self.fit_strictly(replay, set) {
            Err(_) if sides.any(|side| given.is_from_another_program(&side.blueprint.settings)) => {
                *replay = given;
                let names = Vec::from_iter(replay.remove_settings_but_fps()).join(", ");
                let warning = tr!(
                    "the replay was recorded in another program, so its keys are played with \
                     these settings left out: {names}",
                    names
                );
                Ok(Fitted { warnings: vec![warning], ..self.fit_strictly(replay, set)? })
            }
            fitted => fitted,
        }
    }

    fn fit_strictly(&self, replay: &mut Replay, set: &[(String, f64)]) -> Result<Fitted> {
        let known = &self.leader.blueprint.settings;
        replay.is_recording = false;
        let mut fitted = match self.follower {
            Some(follower) => self.fit_race(follower, replay, set)?,
            None => {
                replay.take_old_settings();
                Fitted { unknown: replay.fit_to(known, set)?, ..Fitted::default() }
            }
        };
        let warning = |name: &String| settings::warning_of_unknown(name, known);
        fitted.warnings = fitted.unknown.iter().filter_map(warning).collect();
        Ok(fitted)
    }

    fn fit_race(
        &self,
        old: RaceSide,
        replay: &mut Replay,
        set: &[(String, f64)],
    ) -> Result<Fitted> {
        let known = &self.leader.blueprint.settings;
        // A program would never differ from itself, so then `--set` is what they differ by.
        let is_itself = (old.name, old.set) == (self.leader.name, self.leader.set);
        let (for_both, for_leader) = if is_itself { (&[][..], set) } else { (set, &[][..]) };

        // The recording of a race has each side's values already.
        let is_recorded = replay.is_race;
        let own = |side| if is_recorded { Ok(Vec::new()) } else { own_changes(side) };
        let leaders_own = [&own(self.leader)?, for_leader].concat();
        if let Some((_, fps)) = leaders_own.iter().rfind(|(name, _)| name == FPS) {
            *replay = at_rate(replay, known[self.leader.blueprint.fps_index()].default, *fps);
        }

        let recorded = replay.take_old_settings();
        let not_for_old = own(self.leader)?;
        let mut old_settings = self.settings_for_follower(old, replay, &not_for_old);
        old_settings.replace_settings_with(&recorded);
        let old_set = [self.carried_to(old, for_both, &not_for_old), own(old)?].concat();
        let unknown_to_old =
            old_settings.fit_to(&old.blueprint.settings, &old_set).context(old.name)?;
        let unknown = replay.fit_to(known, &[for_both, &leaders_own].concat());
        let mut unknown = unknown.context(self.leader.name)?;

        for setting in &old.blueprint.settings {
            let first = |replay: &Replay| replay.value_at(setting.name, 1);
            let is_shared = named(known, setting.name).is_some_and(|it| is_alike(it, setting))
                && first(&recorded).is_none()
                && (is_recorded || first(replay) == first(&old_settings));
            if !is_shared {
                replay.add_old_setting(setting.name, &old_settings);
            }
        }
        replay.is_race = true;

        let (name, leader_name) = (label(old, &[]), label(self.leader, for_leader));
        let plan = FollowerPlan { programs: *self, blueprint: old.blueprint, name, leader_name };
        unknown.retain(|name| unknown_to_old.contains(name));
        Ok(Fitted { unknown, follower: Some(plan), warnings: vec![] })
    }

    /// A replay that has only those of the given settings that the follower can use.
    fn settings_for_follower(&self, old: RaceSide, given: &Replay, not: &Changes) -> Replay {
        let events = given.events.iter().map(|event| Event {
            set: self.carried_to(old, &event.set, not),
            ..Event::at(event.frame)
        });
        Replay { events: events.filter(|event| !event.set.is_empty()).collect(), ..*given }
    }

    /// A number in the leader's units means nothing in other units. Nor are the values in `not`,
    /// which are the leader's own, meant for both.
    fn carried_to(&self, old: RaceSide, set: &[(String, f64)], not: &Changes) -> Changes {
        let unit = |side: RaceSide, name| named(&side.blueprint.settings, name).map(|it| it.unit);
        let mut carried = Vec::new();
        for change @ (name, _) in set {
            let same_unit = unit(self.leader, name).is_none_or(|it| Some(it) == unit(old, name));
            if same_unit && !not.contains(change) {
                carried.push(change.clone());
            }
        }
        carried
    }

    /// `replay` in its oldest form: as the leader's alone, if that gives the same race again.
    pub fn simplified(&self, replay: Replay) -> Replay {
        if !replay.is_race {
            return replay;
        }
        let mut plain = replay.clone();
        plain.take_old_settings();
        let mut again = plain.clone();
        let is_same = self.fit_strictly(&mut again, &[]).is_ok() && again == replay;
        if is_same { plain } else { replay }
    }
}

fn named<'a>(known: &'a [Setting], name: &str) -> Option<&'a Setting> {
    known.iter().find(|setting| setting.name.eq_ignore_ascii_case(name))
}

fn is_alike(one: &Setting, other: &Setting) -> bool {
    let kind = |setting: &Setting| (setting.unit, setting.min, setting.max, setting.is_whole);
    kind(one) == kind(other)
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

/// The follower's own settings are kept in the leader's replay, under names such as `old.gravity`.
impl Replay {
    /// Takes them out, and returns them under their plain names.
    fn take_old_settings(&mut self) -> Replay {
        let mut taken = Replay::default();
        for event in &mut self.events {
            event.set.retain(|(name, value)| {
                let plain = name.strip_prefix(OLD);
                plain.inspect(|name| taken.event_at(event.frame).put(name, *value)).is_none()
            });
        }
        self.is_race = false;
        taken
    }

    /// Copies in every value that `from` gives to one setting. OLD's `fps` holds for the whole run.
    fn add_old_setting(&mut self, name: &str, from: &Replay) {
        for event in from.events.iter().filter(|event| name != FPS || event.frame == 1) {
            if let Some(value) = event.value_of(name) {
                self.event_at(event.frame).put(&old_name(name), value);
            }
        }
    }

    fn replace_settings_with(&mut self, other: &Replay) {
        for event in &other.events {
            for (name, value) in &event.set {
                self.set_from(event.frame, name, *value);
            }
        }
    }
}
