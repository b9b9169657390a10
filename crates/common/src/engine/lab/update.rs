//! Brings all that the lab keeps between pictures up to date. Drawing then changes nothing.

use super::axes::{Axes, PlotData};
use super::command::Status;
use super::hint_bar::HintBar;
use super::layout::Layout;
use super::old_paths::differ;
use super::race::Games;
use super::state::{Drag, Lab};
use super::ui::Ui;
use super::viewport::next_focus;
use super::{ruler, slider};
use language::tr;

/// A body may stop for a frame or two at the top of a jump.
const FRAMES_TO_BE_AT_REST: usize = 10;

impl Lab {
    /// A picture that is to be saved has no `notices`, not even the lab's own.
    pub fn update(&mut self, games: Games, status: Status, notices: Option<Vec<String>>) {
        self.status = status;
        if self.open || games.follower.is_some() {
            self.update_paths(games);
        }
        self.typing.take_if(|_| !self.open);
        self.notices = match notices {
            Some(notices) => notices.into_iter().chain(self.own_notice(games)).collect(),
            None => Vec::new(),
        };
        if self.open {
            self.games_keys = games.timeline.usage().keys;
            self.update_tools(games);
        }
        self.axes = self.open.then(|| self.next_axes(games));
        let layout = self.layout();
        self.update_hint_bar(&layout);
        self.update_cached_panel(&layout, games);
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

    fn update_tools(&mut self, games: Games) {
        let zoom = self.choices.zoom();
        let both = [Some(games.timeline.now()), games.follower_now()];
        for (focus, now) in self.focus.iter_mut().zip(both) {
            *focus = now.filter(|_| zoom > 1.0).and_then(|now| next_focus(*focus, now, zoom));
        }
        if self.shows_ruler() && self.choices.ruler.is_none() {
            let viewport = self.viewport(&self.layout());
            self.choices.ruler = ruler::first_ends(&viewport, games.timeline.now());
        }
    }

    fn next_axes(&self, games: Games) -> Axes {
        let data = PlotData {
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
            let mut last_frames = self.path.samples.iter().rev().take(FRAMES_TO_BE_AT_REST);
            return is_live && last_frames.all(|sample| sample.position == now.position);
        }
        let Some(old_replay) = &self.old.replay else { return false };
        let follower = self.race.as_ref().map_or(&[][..], |race| &race.path.samples);
        let was_changed = |slider: &slider::Slider| {
            old_replay.value_at(&slider.name_in_replay(), now.frame + 1)
                != Some(slider.value(games))
        };
        !differ(&self.old.leader, &self.path.samples)
            && !differ(&self.old.follower, follower)
            && self.sliders.iter().any(was_changed)
    }
}
