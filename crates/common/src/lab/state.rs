//! The lab, and all that it keeps from one picture to the next.

use super::axes::{Axes, PlotData};
use super::buttons::{Button, ButtonBuilder};
use super::choices::{Choices, Show, Tab};
use super::command::Status;
use super::hint_bar::HintBar;
use super::keys::Action;
use super::layout::{LEAST_ROOM, Layout, LayoutInput, SMALL_GAP};
use super::path::{Path, SECONDS_AHEAD};
use super::race::{Games, Race};
use super::ruler;
use super::sliders::{self, Slider, SliderList};
use super::stage::Stage;
use super::time_bar::TimeBar;
use super::track::{Role, Track};
use super::ui::{Ui, cut_top};
use super::units::DisplayUnits;
use super::viewport::{Viewport, next_focus};
use crate::DVec2;
use crate::keyboard::Keys;
use crate::picture::{Area, Layer};
use crate::runtime::Blueprint;
use crate::timeline::Playback;
use anyhow::Result;

/// What the mouse has hold of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    Timeline,
    Slider(usize),
    /// One of its two ends, on one of the games.
    Ruler {
        end: usize,
        stage: usize,
    },
}

/// Everything that can be pressed, where it is now.
#[derive(Default)]
pub(super) struct Panel {
    pub tabs: Vec<Button>,
    pub switches: Vec<Button>,
    pub sliders: SliderList,
    pub time_bar: TimeBar,
}

pub struct Lab {
    pub open: bool,
    pub projector: bool,
    /// F3.
    pub debug: bool,
    /// The host cannot paint fast enough, so a game that is playing gets a cheaper lab.
    pub is_low_detail: bool,
    pub path: Path,
    /// Where a script's mouse is. The real one is drawn by the system.
    pub pointer: Option<DVec2>,
    pub(super) blueprint: &'static Blueprint,
    pub(super) choices: Choices,
    pub(super) drag: Option<Drag>,
    pub(super) status: Status,
    pub(super) sliders: Vec<Slider>,
    pub(super) race: Option<Race>,
    pub(super) axes: Option<Axes>,
    /// The hint bar seldom changes, so its picture is kept.
    pub(super) hint_bar: Option<(HintBar, bool, Layer)>,
    /// At low detail: the parts beside the game as they were last drawn, and whose turn is next.
    pub(super) kept_panel: Option<(Vec<Vec<Layer>>, usize)>,
    room: Option<DVec2>,
    /// The pixel that zoom is centred on, in the leader's game and in the follower's.
    focus: [Option<DVec2>; 2],
    games_keys: Keys,
}

impl Lab {
    pub fn new(blueprint: &'static Blueprint) -> Lab {
        Lab {
            open: false,
            projector: false,
            debug: false,
            is_low_detail: false,
            path: Path::default(),
            pointer: None,
            blueprint,
            choices: Choices::default(),
            drag: None,
            status: Status::default(),
            sliders: sliders::list(blueprint, None),
            race: None,
            axes: None,
            hint_bar: None,
            kept_panel: None,
            room: None,
            focus: [None; 2],
            games_keys: Keys::default(),
        }
    }

    /// `--show` and `--hide`.
    pub fn set_view(&mut self, name: &str, shown: bool) -> Result<()> {
        self.choices.set_view(name, shown)
    }

    /// The names that `--show` and `--hide` would need, to give the views as they are now.
    #[allow(dead_code, reason = "only the browser calls it")]
    pub fn changed_views(&self) -> (Vec<String>, Vec<String>) {
        (self.choices.views_switched(true), self.choices.views_switched(false))
    }

    /// The room that the page has for the view, in CSS pixels.
    #[allow(dead_code, reason = "only the browser calls it")]
    pub fn set_room(&mut self, size: DVec2) {
        self.room = Some(size.max(LEAST_ROOM).floor());
    }

    pub fn copy_choices(&mut self, other: &Lab) {
        other
            .choices_to_keep()
            .into_iter()
            .for_each(|(name, value)| self.restore_choice(name, value));
    }

    /// All that the player has chosen, for `restore_choice` to give to another lab.
    pub fn choices_to_keep(&self) -> Vec<(&'static str, f64)> {
        let own = [("open", self.open), ("projector", self.projector), ("debug", self.debug)];
        [own.map(|(name, is_on)| (name, is_on.into())).to_vec(), self.choices.as_numbers()].concat()
    }

    /// A name that is not known is passed over, and a value out of range is brought into it.
    pub fn restore_choice(&mut self, name: &str, value: f64) {
        match name {
            "open" => self.open = value != 0.0,
            "projector" => self.projector = value != 0.0,
            "debug" => self.debug = value != 0.0,
            _ => self.choices.restore(name, value),
        }
    }

    /// Brings all that is kept between pictures up to date. Drawing then changes nothing.
    pub fn catch_up(&mut self, games: Games, status: Status) {
        self.status = status;
        if self.open || games.follower.is_some() {
            self.follow_paths(games);
        }
        if self.open {
            self.games_keys = games.timeline.usage().keys;
            self.follow_with_tools(games);
        }
        let layout = self.layout();
        self.hold_axes(games);
        self.keep_hint_bar(&layout);
        self.keep_panel(&layout, games);
    }

    fn follow_paths(&mut self, games: Games) {
        let seconds = self.choices.seconds();
        self.path.follow(games.timeline, seconds, !self.path.old.is_empty());
        if let Some(follower) = games.follower {
            self.sliders = sliders::list(self.blueprint, games.follower);
            self.race.get_or_insert_default().follow(games.timeline, &self.path, follower, seconds);
        }
    }

    fn follow_with_tools(&mut self, games: Games) {
        let zoom = self.choices.zoom();
        for (focus, now) in
            self.focus.iter_mut().zip([Some(games.timeline.now()), games.follower_now()])
        {
            *focus = now.filter(|_| zoom > 1.0).and_then(|now| next_focus(*focus, now, zoom));
        }
        if self.choices.shows(Show::Ruler) && self.choices.ruler.is_none() {
            self.choices.ruler =
                ruler::first_ends(&self.viewport(&self.layout()), games.timeline.now());
        }
    }

    fn hold_axes(&mut self, games: Games) {
        self.axes = self.open.then(|| {
            let plotted = PlotData {
                now: games.timeline.now(),
                shown: &self.tracks(games),
                known: &self.tracks_until(games, f64::MAX),
                chosen_axis: self.choices.axis,
                seconds: self.choices.seconds(),
                display_units: self.display_units(games),
                paused: self.status.paused,
                is_live: games.timeline.at_end() && !self.status.paused,
                slider_is_held: matches!(self.drag, Some(Drag::Slider(_))),
            };
            Axes::after(self.axes, &plotted)
        });
    }

    fn keep_hint_bar(&mut self, layout: &Layout) {
        let hint_bar = HintBar {
            status: self.status,
            lab_is_open: self.open,
            is_in_a_page: self.room.is_some(),
            is_narrow: layout.is_narrow,
        };
        let kept = self.hint_bar.take().filter(|(old, projector, layer)| {
            (*old, *projector, Some(layer.clip)) == (hint_bar, self.projector, layout.hint_bar)
        });
        self.hint_bar = kept.or_else(|| {
            let mut ui = Ui::new(layout.theme, layout.hint_bar?);
            hint_bar.draw(&mut ui, self.blueprint);
            Some((hint_bar, self.projector, ui.finish()))
        });
    }

    pub fn layout(&self) -> Layout {
        Layout::new(&self.layout_input())
    }

    pub(super) fn layout_input(&self) -> LayoutInput<'_> {
        let beside = self.race.as_ref().filter(|_| self.side_by_side() == Some(true));
        LayoutInput {
            game: self.blueprint.size,
            beside: beside.map(|race| race.size),
            is_race: self.race.is_some(),
            open: self.open,
            projector: self.projector,
            room: self.room,
            choices: &self.choices,
        }
    }

    /// Nothing, if this is not a race.
    pub(super) fn side_by_side(&self) -> Option<bool> {
        self.race.as_ref().map(|race| self.choices.side_by_side.unwrap_or(race.worlds_differ))
    }

    pub(super) fn axis(&self) -> usize {
        self.choices.axis.or(self.axes.map(|axes| axes.axis)).unwrap_or(1)
    }

    /// The chosen slider's place in the list, which an edit may have made shorter.
    pub(super) fn chosen(&self) -> usize {
        self.choices.slider.min(self.sliders.len() - 1)
    }

    pub(super) fn display_units(&self, games: Games) -> DisplayUnits {
        let own = DisplayUnits::of(self.blueprint);
        games
            .follower
            .map_or(own, |follower| own.shared_with(DisplayUnits::of(follower.plan.blueprint)))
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
    pub(super) fn stages<'a>(&self, layout: &Layout, games: Games<'a>) -> Vec<Stage<'a>> {
        let second = layout.beside.zip(games.follower_now()).map(|(area, now): (_, &Playback)| {
            let viewport = self.viewport_on(area, now.blueprint.size, self.focus[1]);
            Stage { viewport, now, owner: Some(Role::Follower) }
        });
        let owner = second.map(|_| Role::Leader);
        let first = Stage { viewport: self.viewport(layout), now: games.timeline.now(), owner };
        [first].into_iter().chain(second).collect()
    }

    /// The paths that are on show, with the lowest in the pile first.
    pub(super) fn tracks<'a>(&'a self, games: Games<'a>) -> Vec<Track<'a>> {
        self.tracks_until(games, self.path.shown_until(games.timeline))
    }

    fn tracks_until<'a>(&'a self, games: Games<'a>, end: f64) -> Vec<Track<'a>> {
        let now = games.timeline.now();
        let (start, horizon) =
            (now.sample.time - self.choices.seconds(), now.sample.time + SECONDS_AHEAD);
        let old = Track { role: Role::Old, samples: &self.path.old, now }.between(start, horizon);
        let follower = self.race.as_ref().zip(games.follower_now()).map(|(race, now)| {
            Track { role: Role::Follower, samples: &race.path.samples, now }.between(0.0, end)
        });
        let leader =
            Track { role: Role::Leader, samples: &self.path.samples, now }.between(0.0, end);
        let old = (!old.samples.is_empty()).then_some(old);
        [old, follower, Some(leader)].into_iter().flatten().collect()
    }

    pub(super) fn panel(&self, layout: &Layout) -> Panel {
        let builder = ButtonBuilder {
            theme: layout.theme,
            choices: &self.choices,
            axis: self.axis(),
            projector: self.projector,
            side_by_side: self.side_by_side(),
            games_keys: (!layout.is_narrow).then_some(self.games_keys),
        };
        let mut panel = Panel::default();
        if let Some(area) = layout.time_bar {
            let race = self.race.as_ref();
            panel.time_bar = TimeBar::new(&builder, area, self.status, race, layout.is_narrow);
        }
        panel.tabs = layout.tabs.map(|area| builder.tabs(area)).unwrap_or_default();
        let Some(mut rest) = layout.controls else { return panel };
        if layout.is_narrow && self.choices.tab == Some(Tab::Tools) {
            panel.switches = builder.tools_tab(rest);
            return panel;
        }
        if !layout.is_narrow {
            panel.switches = builder.views(&mut rest);
            cut_top(&mut rest, 2.0 * SMALL_GAP);
        }
        panel.sliders = SliderList::new(&layout.theme, rest, self.sliders.len(), &self.choices);
        if let Some([back, on]) = panel.sliders.pager {
            panel.switches.push(Button::new(Action::Page(-1), back, "▲"));
            panel.switches.push(Button::new(Action::Page(1), on, "▼"));
        }
        panel
    }
}
