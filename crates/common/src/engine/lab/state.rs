//! The lab, and all that it keeps from one picture to the next.

use super::axes::Axes;
use super::choices::{Choices, Show};
use super::command::Status;
use super::hint_bar::HintBar;
use super::layout::{self, Layout, LayoutInput};
use super::look::Look;
use super::old_paths::OldPaths;
use super::path::{Path, SECONDS_AHEAD};
use super::race::{Games, Race};
use super::series::differ;
use super::slider::{self, Slider};
use super::stage::Stage;
use super::track::{Role, Track};
use super::typing::Typing;
use super::units::DisplayUnits;
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::{Area, Layer};
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::Crash;
use crate::engine::timeline::{Playback, Watched, Watcher};

const LEAST_ROOM: DVec2 = DVec2::new(280.0, 240.0);

/// What the mouse has hold of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    Timeline,
    Slider(usize),
    /// A slider that was pressed here, off its track. It moves only once the mouse does.
    SliderName(usize, DVec2),
    /// One of its two ends, on one of the games.
    Ruler {
        end: usize,
        stage: usize,
    },
}

pub struct Lab {
    pub open: bool,
    pub projector: bool,
    /// F3.
    pub debug: bool,
    /// It is worked by a finger, and there is no keyboard.
    pub is_touch: bool,
    /// The host cannot paint fast enough, so a game that is playing gets a cheaper lab.
    pub is_low_detail: bool,
    pub choices: Choices,
    pub path: Path,
    pub old: OldPaths,
    /// Where a script's mouse is. The real one is drawn by the system.
    pub pointer: Option<DVec2>,

    pub(super) blueprint: &'static Blueprint,
    pub(super) room: Option<DVec2>,
    pub(super) mouse: DVec2,
    pub(super) drag: Option<Drag>,
    pub(super) typing: Option<Typing>,

    // `update` keeps the rest up to date.
    pub(super) status: Status,
    pub(super) notices: Vec<String>,
    pub(super) sliders: Vec<Slider>,
    pub(super) race: Option<Race>,
    pub(super) axes: Option<Axes>,
    /// The pixel that zoom is centred on, in the leader's game and in the follower's.
    pub(super) focus: [Option<DVec2>; 2],
    /// The score and the named values on this frame.
    pub values: Watcher,
    /// The hint bar seldom changes, so its picture is kept.
    pub(super) hint_bar: Option<(HintBar, Layer)>,
    /// At low detail: the parts beside the game as they were last drawn, and whose turn is next.
    pub(super) cached_panel: Option<(Vec<Vec<Layer>>, usize)>,
}

impl Lab {
    pub fn new(blueprint: &'static Blueprint) -> Lab {
        Lab {
            open: false,
            projector: false,
            debug: false,
            is_touch: false,
            is_low_detail: false,
            choices: Choices::default(),
            path: Path::default(),
            old: OldPaths::default(),
            pointer: None,
            blueprint,
            room: None,
            mouse: DVec2::ZERO,
            drag: None,
            typing: None,
            status: Status::default(),
            notices: Vec::new(),
            sliders: slider::list(blueprint, None),
            race: None,
            axes: None,
            focus: [None; 2],
            values: Watcher::default(),
            hint_bar: None,
            cached_panel: None,
        }
    }

    /// The room that the page has for the view, in CSS pixels.
    #[allow(dead_code, reason = "only the browser calls it")]
    pub fn set_room(&mut self, size: DVec2) {
        self.room = Some(size.max(LEAST_ROOM).floor());
    }

    pub fn copy_choices(&mut self, other: &Lab) {
        (self.open, self.projector, self.debug) = (other.open, other.projector, other.debug);
        self.choices = other.choices.clone();
    }

    pub fn look(&self) -> Look {
        let Lab { open, projector, debug, axes, focus, .. } = *self;
        let choices = self.choices.clone();
        let worlds_differ = self.race.as_ref().is_some_and(|race| race.worlds_differ);
        Look { open, projector, debug, choices, worlds_differ, axes, focus }
    }

    /// A race is watched in the lab.
    pub fn set_look(&mut self, look: Look, is_race: bool) {
        (self.open, self.projector, self.debug) =
            (look.open || is_race, look.projector, look.debug);
        (self.choices, self.axes, self.focus) = (look.choices, look.axes, look.focus);
        if is_race && look.worlds_differ {
            self.race.get_or_insert_default().worlds_differ = true;
        }
    }

    pub fn layout(&self) -> Layout {
        layout::arrange(&self.layout_input())
    }

    pub(super) fn layout_input(&self) -> LayoutInput<'_> {
        let beside = self.race.as_ref().filter(|_| self.side_by_side() == Some(true));
        LayoutInput {
            game: self.blueprint.size,
            beside: beside.map(|race| race.size),
            is_race: self.race.is_some(),
            open: self.open,
            projector: self.projector,
            is_touch: self.is_touch,
            room: self.room,
            choices: &self.choices,
            sliders: self.sliders.len(),
            values: self.values.values.len(),
            plots_values: !self.plotted_values().is_empty(),
            notices: &self.notices,
        }
    }

    /// Nothing, if this is not a race.
    pub(super) fn side_by_side(&self) -> Option<bool> {
        self.race.as_ref().map(|race| self.choices.side_by_side.unwrap_or(race.worlds_differ))
    }

    /// The one that is plotted: 0 for x and 1 for y.
    pub(super) fn axis(&self) -> usize {
        self.choices.axis.or(self.axes.map(|axes| axes.axis)).unwrap_or(1)
    }

    /// The chosen slider's place in the list, which an edit may have made shorter.
    pub(super) fn chosen(&self) -> usize {
        self.choices.slider.min(self.sliders.len() - 1)
    }

    pub(super) fn shows_ruler(&self) -> bool {
        self.open && self.choices.shows(Show::Ruler)
    }

    pub(super) fn display_units(&self, games: Games) -> DisplayUnits {
        let own = DisplayUnits::of(games.timeline.now());
        games.follower.map_or(own, |it| own.shared_with(it.plan.blueprint))
    }

    pub(super) fn read_values(&mut self, games: Games) -> Result<(), Crash> {
        self.values = games.timeline.watch(games.timeline.now())?;
        if let Some((race, follower)) = self.race.as_mut().zip(games.follower) {
            race.values = follower.timeline.watch(follower.timeline.now())?;
        }
        Ok(())
    }

    pub fn selected_value(&self) -> Option<(usize, &Watched)> {
        self.values.values.iter().enumerate().take(self.choices.value.saturating_add(1)).next_back()
    }

    pub(super) fn plotted_values(&self) -> Vec<&Watched> {
        self.choices.plotted(&self.values.values)
    }

    /// The body that is watched in place of the game's own.
    pub(super) fn named_body(&self) -> Option<&Watched> {
        self.choices.named_body(&self.values.values).filter(|_| self.open)
    }

    /// The leader's game, with the watched body as its `sample`.
    pub(super) fn now<'a>(&'a self, games: Games<'a>) -> &'a Playback {
        self.path.now(games.timeline)
    }

    pub(super) fn follower_now<'a>(&'a self, games: Games<'a>) -> Option<&'a Playback> {
        self.race.as_ref().zip(games.follower).map(|(race, it)| race.path.now(&it.timeline))
    }

    /// The viewport on the leader's game.
    pub(super) fn viewport(&self, layout: &Layout) -> Viewport {
        self.viewport_on(layout.game, self.blueprint.size, self.focus[0])
    }

    fn viewport_on(&self, area: Area, size: DVec2, focus: Option<DVec2>) -> Viewport {
        let zoom = if self.open { self.choices.zoom() } else { 1.0 };
        Viewport::new(area, size, zoom, focus.unwrap_or(size / 2.0))
    }

    /// The leader's game, and the follower's if that stands beside it.
    pub(super) fn stages<'a>(&'a self, layout: &Layout, games: Games<'a>) -> Vec<Stage<'a>> {
        let leader = Stage { viewport: self.viewport(layout), now: self.now(games), owner: None };
        let Some((area, now)) = layout.beside.zip(self.follower_now(games)) else {
            return vec![leader];
        };
        let viewport = self.viewport_on(area, now.blueprint.size, self.focus[1]);
        let follower = Stage { viewport, now, owner: Some(Role::Follower) };
        vec![Stage { owner: Some(Role::Leader), ..leader }, follower]
    }

    /// The watched body's paths that are on show, with the lowest in the pile first.
    pub(super) fn tracks<'a>(&'a self, games: Games<'a>) -> Vec<Track<'a>> {
        let [shown, _] = self.tracks_of(games, self.named_body());
        shown
    }

    /// A value's tracks as they are shown, and as far as they are known. The part of a replay file
    /// that has not been played yet is kept a surprise, until a change asks what would happen.
    pub(super) fn tracks_of<'a>(
        &'a self,
        games: Games<'a>,
        value: Option<&Watched>,
    ) -> [Vec<Track<'a>>; 2] {
        let end = if self.old.exist() { f64::MAX } else { self.path.seen_until(games.timeline) };
        [end, f64::MAX].map(|end| self.tracks_until(games, value.map(|it| &*it.key), end))
    }

    fn tracks_until<'a>(&'a self, games: Games<'a>, key: Option<&str>, end: f64) -> Vec<Track<'a>> {
        let now = self.now(games);
        let (start, horizon) =
            (now.sample.time - self.choices.seconds(), now.sample.time + SECONDS_AHEAD);
        let mut programs = vec![(Role::Leader, &self.path.series, &self.old.leader, now)];
        if let Some((race, now)) = self.race.as_ref().zip(self.follower_now(games)) {
            programs.insert(0, (Role::Follower, &race.path.series, &self.old.follower, now));
        }

        let mut tracks = Vec::new();
        for (role, series, old, now) in programs {
            let (samples, old) = (series.of(key), old.of(key));
            let old_track = Track { role, is_old: true, samples: old, now }.between(start, horizon);
            // A race is crowded enough without a grey copy of a path that has not changed.
            if !old_track.samples.is_empty() && (self.race.is_none() || differ(old, samples)) {
                tracks.insert(0, old_track);
            }
            tracks.push(Track { role, is_old: false, samples, now }.between(0.0, end.min(horizon)));
        }
        tracks
    }
}
