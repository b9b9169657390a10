//! Brings all that the lab keeps between pictures up to date. Drawing then changes nothing.

use super::axes::{Axes, PlotData};
use super::choices::Tab;
use super::command::Status;
use super::hint_bar::HintBar;
use super::layout::Layout;
use super::race::Games;
use super::state::{Drag, Lab};
use super::ui::Ui;
use super::viewport::next_focus;
use super::{ruler, slider};
use crate::engine::runtime::crash::Crash;
use language::tr;

/// A body may stop for a frame or two at the top of a jump.
const FRAMES_TO_BE_AT_REST: usize = 10;

impl Lab {
    /// A picture that is to be saved has no `notices`, not even the lab's own.
    pub fn update(
        &mut self,
        games: Games,
        status: Status,
        notices: Option<Vec<String>>,
    ) -> Result<(), Crash> {
        self.status = status;
        if self.open || games.follower.is_some() {
            self.update_paths(games);
        }
        self.update_values(games)?;
        self.typing.take_if(|_| !self.open);
        self.notices = match notices {
            Some(notices) => notices.into_iter().chain(self.own_notice(games)).collect(),
            None => Vec::new(),
        };
        if self.open {
            self.update_tools(games);
        }
        self.axes = self.open.then(|| self.next_axes(games));
        let layout = self.layout();
        self.update_hint_bar(&layout);
        self.update_cached_panel(&layout, games);
        Ok(())
    }

    fn update_paths(&mut self, games: Games) {
        let (seconds, is_comparing) = (self.choices.seconds(), self.old.exist());
        self.path.follow(games.timeline, seconds, is_comparing);
        if let Some(follower) = games.follower {
            self.sliders = slider::list(self.blueprint, games.follower);
            let race = self.race.get_or_insert_default();
            race.path.follow(&follower.timeline, seconds, is_comparing);
            race.update(games.timeline, &self.path, follower);
        }
    }

    fn update_values(&mut self, games: Games) -> Result<(), Crash> {
        if self.open {
            self.read_values(games)?;
        }
        if self.values.values.is_empty() && self.choices.tab == Some(Tab::Values) && self.open {
            self.choices.tab = Some(Tab::Numbers);
        }
        let body = self.named_body().map(|body| body.key.clone());
        self.path.watch_body(body.as_deref(), games.timeline.now());
        if let Some((race, follower)) = self.race.as_mut().zip(games.follower) {
            race.path.watch_body(body.as_deref(), follower.timeline.now());
        }
        Ok(())
    }

    fn update_tools(&mut self, games: Games) {
        let zoom = self.choices.zoom();
        let both = [Some(self.now(games)), self.follower_now(games)];
        self.focus = [0, 1].map(|n| {
            both[n].filter(|_| zoom > 1.0).and_then(|now| next_focus(self.focus[n], now, zoom))
        });
        if self.shows_ruler() && self.choices.ruler.is_none() {
            let viewport = self.viewport(&self.layout());
            self.choices.ruler = ruler::first_ends(&viewport, self.now(games));
        }
    }

    fn next_axes(&self, games: Games) -> Axes {
        let [shown, known] = &self.tracks_of(games, self.named_body());
        let values = self.plotted_values().into_iter().map(|it| self.tracks_of(games, Some(it)));
        let data = PlotData {
            now: self.now(games),
            shown,
            known,
            values: &Vec::from_iter(values),
            chosen_axis: self.choices.axis,
            seconds: self.choices.seconds(),
            display_units: self.display_units(games),
            paused: self.status.paused,
            is_live: games.timeline.at_end() && !self.status.paused,
            slider_is_held: matches!(self.drag, Some(Drag::Slider(_))),
        };
        Axes::after(self.axes, &data)
    }

    fn update_hint_bar(&mut self, layout: &Layout) {
        let hint_bar = HintBar {
            status: self.status,
            theme: layout.theme,
            lab_is_open: self.open,
            is_in_a_page: self.room.is_some(),
            is_touch: self.is_touch,
        };
        self.hint_bar
            .take_if(|(old, layer)| (*old, Some(layer.clip)) != (hint_bar, layout.hint_bar));
        if let Some(area) = layout.hint_bar.filter(|_| self.hint_bar.is_none()) {
            let mut ui = Ui::new(layout.theme, area);
            hint_bar.draw(&mut ui, self.blueprint);
            self.hint_bar = Some((hint_bar, ui.finish()));
        }
    }

    fn own_notice(&self, games: Games) -> Option<String> {
        if let Some(typing) = self.typing.as_ref().filter(|_| !self.is_touch) {
            let range = self.sliders[typing.slider].setting.range();
            return Some(tr!("Type a number ({range}), and press Enter", range));
        }
        (self.open && self.change_shows_nothing(games)).then(|| {
            tr!("No change in the path: the body is at rest, or nothing ahead uses this setting. \
                 Go back to before a move, or play on.")
        })
    }

    fn change_shows_nothing(&self, games: Games) -> bool {
        let now = games.timeline.now().sample;
        if !self.status.paused {
            let is_live = games.timeline.at_end() && matches!(self.drag, Some(Drag::Slider(_)));
            let mut last_frames = self.path.series.body.iter().rev().take(FRAMES_TO_BE_AT_REST);
            return is_live
                && self.choices.picked.is_empty()
                && last_frames.all(|sample| sample.position == now.position);
        }
        let Some(old_replay) = &self.old.replay else { return false };
        let picked = &self.choices.picked;
        let was_changed = |slider: &slider::Slider| {
            old_replay.value_at(&slider.name_in_replay(), now.frame + 1)
                != Some(slider.value(games))
        };
        !self.old.leader.differs_from(&self.path.series, picked)
            && self
                .race
                .iter()
                .all(|race| !self.old.follower.differs_from(&race.path.series, picked))
            && self.sliders.iter().any(was_changed)
    }
}
