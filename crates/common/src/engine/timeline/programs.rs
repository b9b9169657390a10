//! Who is playing: one program, or two in a race. It makes a replay ready for them.

use super::origin::Origin;
use super::replay::{Event, OLD, Replay, old_name};
use super::retime::at_rate;
use crate::engine::runtime::{Blueprint, RaceSide};
use crate::settings::{self, FPS, Setting};
use anyhow::{Context, Result};
use language::{shortened, tr, translated};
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

    /// `replay`, saying that these programs made it.
    pub fn named_in(&self, replay: Replay) -> Replay {
        let old_origin = self.follower.filter(|_| replay.is_race).map(Origin::of);
        Replay { origin: Some(Origin::of(self.leader)), old_origin, ..replay }
    }

    /// Makes `replay` ready for these programs, as `Replay::fit_to` does for one. Each is given
    /// only the settings that were meant for its game.
    ///
    /// If a value of an unnamed recording is out of range, its others may well be in other units.
    pub fn fit(&self, replay: &mut Replay, set: &[(String, f64)]) -> Result<Fitted> {
        let is_unnamed = std::mem::take(&mut replay.is_unnamed_recording);
        let mut sides = self.follower.iter().chain([&self.leader]);
        let is_unlike = is_unnamed
            && replay.value_at(FPS, 1).is_some()
            && sides.any(|side| replay.is_unlike(&side.blueprint.settings));
        let given = is_unlike.then(|| replay.clone());
        self.fit_by_origin(replay, set).or_else(|error| {
            *replay = Replay { is_race: false, ..given.ok_or(error)? };
            replay.events.iter_mut().for_each(|event| event.set.retain(|(name, _)| name == FPS));
            let warning = tr!(
                "the replay is from another program, so only its keys and its `fps` are played"
            );
            Ok(Fitted { warnings: vec![warning], ..self.fit_by_origin(replay, set)? })
        })
    }

    fn fit_by_origin(&self, replay: &mut Replay, set: &[(String, f64)]) -> Result<Fitted> {
        let known = &self.leader.blueprint.settings;
        let (origin, old_origin) = (replay.origin.take(), replay.old_origin.take());
        let mut fitted = match self.follower {
            Some(old) => self.fit_race(old, replay, [&origin, &old_origin], set)?,
            None => {
                replay.take_old_settings();
                let warnings = Vec::from_iter(keep_what_suits(self.leader, replay, &origin));
                Fitted { unknown: replay.fit_to(known, set)?, warnings, follower: None }
            }
        };
        let warning = |name: &String| settings::warning_of_unknown(name, known);
        fitted.warnings.extend(fitted.unknown.iter().filter_map(warning));
        Ok(fitted)
    }

    fn fit_race(
        &self,
        old: RaceSide,
        replay: &mut Replay,
        [origin, old_origin]: [&Option<Origin>; 2],
        set: &[(String, f64)],
    ) -> Result<Fitted> {
        let old_origin = if old_origin.is_some() { old_origin } else { origin };
        let known = &self.leader.blueprint.settings;
        // A program would never differ from itself, so then `--set` is what they differ by.
        let is_itself = (old.name, old.set) == (self.leader.name, self.leader.set);
        let (for_both, for_leader) = if is_itself { (&[][..], set) } else { (set, &[][..]) };

        // The recording of a race has each side's values already.
        let is_recorded = replay.is_race;
        let own = |side| if is_recorded { Ok(Vec::new()) } else { own_changes(side) };
        let leaders_own = [&own(self.leader)?, for_leader].concat();
        let usual_fps = known[self.leader.blueprint.fps_index()].default;
        // The follower goes by the leader's time, so its own game's keys must keep their times.
        let is_olds = is_another_game(origin, self.leader) && !is_another_game(old_origin, old);
        let own_fps = leaders_own.iter().rfind(|(name, _)| name == FPS).map(|(_, fps)| *fps);
        if let Some(fps) = own_fps.or(is_olds.then_some(usual_fps)) {
            *replay = at_rate(replay, usual_fps, fps);
        }

        let recorded = replay.take_old_settings();
        let not_for_old = own(self.leader)?;
        let mut old_settings = self.settings_for_follower(old, replay, old_origin, &not_for_old);
        old_settings.replace_settings_with(&recorded);
        let warnings = [
            keep_what_suits(old, &mut old_settings, old_origin),
            keep_what_suits(self.leader, replay, origin),
        ];
        let old_set = [self.carried_to(old, for_both, &None, &not_for_old), own(old)?].concat();
        let unknown_to_old =
            old_settings.fit_to(&old.blueprint.settings, &old_set).context(old.name)?;
        let unknown = replay.fit_to(known, &[for_both, &leaders_own].concat());
        let mut unknown = unknown.context(self.leader.name)?;

        for setting in &old.blueprint.settings {
            let name = setting.name;
            let is_shared = named(known, name).is_some_and(|it| is_alike(it, setting))
                && recorded.value_at(name, 1).is_none()
                && replay.values_of(name).eq(old_settings.values_of(name));
            if !is_shared {
                replay.add_old_setting(name, &old_settings);
            }
        }
        replay.is_race = true;

        let (name, leader_name) = (label(old, &[]), label(self.leader, for_leader));
        let plan = FollowerPlan { programs: *self, blueprint: old.blueprint, name, leader_name };
        unknown.retain(|name| unknown_to_old.contains(name));
        Ok(Fitted {
            unknown,
            follower: Some(plan),
            warnings: warnings.into_iter().flatten().collect(),
        })
    }

    /// A replay that has only those of the given settings that the follower can use.
    fn settings_for_follower(
        &self,
        old: RaceSide,
        given: &Replay,
        origin: &Option<Origin>,
        not: &Changes,
    ) -> Replay {
        let events = given.events.iter().map(|event| Event {
            set: self.carried_to(old, &event.set, origin, not),
            ..Event::at(event.frame)
        });
        given.with_events(events.filter(|event| !event.set.is_empty()).collect())
    }

    /// A number is in the leader's units, unless its `origin` says otherwise, and means nothing in
    /// other units. Nor are the values in `not`, which are the leader's own, meant for both.
    fn carried_to(
        &self,
        old: RaceSide,
        set: &[(String, f64)],
        origin: &Option<Origin>,
        not: &Changes,
    ) -> Changes {
        let unit = |side: RaceSide, name| named(&side.blueprint.settings, name).map(|it| it.unit);
        let mut carried = Vec::new();
        for change @ (name, _) in set {
            let same_unit = unit(self.leader, name).is_none_or(|it| Some(it) == unit(old, name));
            let has_own_unit = origin.as_ref().is_some_and(|origin| origin.range(name).is_some());
            if (same_unit || has_own_unit) && !not.contains(change) {
                carried.push(change.clone());
            }
        }
        carried
    }

    /// `replay` as the leader's alone, if that gives the same race again. It can then be raced with
    /// other settings too.
    pub fn simplified(&self, replay: Replay) -> Replay {
        if !replay.is_race {
            return replay;
        }
        let mut plain = replay.clone();
        plain.take_old_settings();
        let mut again = self.named_in(plain.clone());
        let suits_both = self.fit(&mut again, &[]).is_ok_and(|fitted| fitted.warnings.is_empty());
        if suits_both && again == replay { plain } else { replay }
    }
}

fn is_another_game(origin: &Option<Origin>, side: RaceSide) -> bool {
    origin.as_ref().is_some_and(|origin| !origin.is_same_game_as(side))
}

/// Takes out the settings that were meant for another game, or for other units, and says so.
fn keep_what_suits(side: RaceSide, replay: &mut Replay, origin: &Option<Origin>) -> Option<String> {
    let origin = origin.as_ref()?;
    let (name, program) = (side.name, shortened(&translated(&origin.program)));
    if !origin.is_same_game_as(side) {
        replay.events.iter_mut().for_each(|event| event.set.clear());
        return Some(tr!(
            "the replay is from another game, \"{program}\", so {name} plays only its keys, \
             and none of its settings",
            program,
            name
        ));
    }
    let is_ruled_out =
        |it: &&Setting| replay.values_of(it.name).any(|(_, value)| origin.rules_out(it, value));
    let names =
        Vec::from_iter(side.blueprint.settings.iter().filter(is_ruled_out).map(|it| it.name));
    replay.unset(&names);
    (!names.is_empty()).then(|| {
        tr!(
            "these settings of the replay have another unit or range in {name}, and are left out: \
             {names}",
            name,
            names = names.join(", ")
        )
    })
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
        for (frame, value) in from.values_of(name).filter(|&(frame, _)| name != FPS || frame == 1) {
            self.event_at(frame).put(&old_name(name), value);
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
