//! Puts the game and the lab's parts together into one view. Each part is a layer of its own, so
//! that a painter can leave alone those that have not changed.

use super::choices::{MOST_PLOTTED, Show};
use super::ghost::{self, drawing_of};
use super::layout::{self, Layout};
use super::plots::Plots;
use super::race::{self, Games};
use super::slider_list::SliderList;
use super::stage::Stage;
use super::state::Lab;
use super::theme::Theme;
use super::ui::Ui;
use super::units::{QUANTITIES, Quantity};
use super::value_list::{self, ValueList};
use super::{notices, numbers};
use crate::engine::picture::{Area, Layer, Shape, View};
use crate::engine::runtime::crash::Crash;
use crate::engine::timeline::Watched;
use language::{tr, translated};

#[derive(Clone, Copy)]
enum PanelPart {
    Readings,
    Plots,
    Controls,
}

const PANEL_PARTS: [PanelPart; 3] = [PanelPart::Readings, PanelPart::Plots, PanelPart::Controls];
/// At low detail, each of those is drawn once in this many pictures, and never two in the same one.
const PICTURES_IN_A_ROUND: usize = 4;

fn layer(theme: Theme, area: Area, draw: impl FnOnce(&mut Ui)) -> Layer {
    let mut ui = Ui::new(theme, area);
    draw(&mut ui);
    ui.finish()
}

impl Lab {
    pub fn window_view(&self, games: Games) -> Result<View, Crash> {
        let layout = self.layout();
        let mut view = self.games_view(&layout, games)?;
        match &self.cached_panel {
            Some((parts, _)) => view.layers.extend(parts.iter().flatten().cloned()),
            None if self.open => {
                view.layers.extend(self.panel_parts(&layout, games).into_iter().flatten())
            }
            None => {}
        }
        view.layers.extend(self.hint_bar.iter().map(|(_, layer)| layer.clone()));
        if let Some(area) = layout.notices {
            view.layers.push(layer(layout.theme, area, |ui| notices::draw(ui, &self.notices)));
        }
        if let Some(tip) = self.pointer {
            let whole = Area::sized(layout.size);
            view.layers.push(layer(layout.theme, whole, |ui| notices::draw_pointer(ui, tip)));
        }
        Ok(view)
    }

    /// The game alone at its own size, or with the lab if that is open.
    pub fn screenshot_view(&self, games: Games) -> Result<View, Crash> {
        match self.open {
            true => self.window_view(games),
            false => self.games_view(&layout::bare(&self.layout_input()), games),
        }
    }

    pub(super) fn update_cached_panel(&mut self, layout: &Layout, games: Games) {
        self.cached_panel = match self.cached_panel.take() {
            _ if !self.draws_low_detail() => None,
            None => Some((self.panel_parts(layout, games), 0)),
            Some((mut parts, turn)) => {
                if let Some(&part) = PANEL_PARTS.get(turn) {
                    parts[turn] = self.panel_part(part, layout, games);
                }
                Some((parts, (turn + 1) % PICTURES_IN_A_ROUND))
            }
        };
    }

    fn draws_low_detail(&self) -> bool {
        self.is_low_detail
            && self.open
            && !self.status.paused
            && self.drag.is_none()
            && !self.is_typing()
    }

    fn panel_parts(&self, layout: &Layout, games: Games) -> Vec<Vec<Layer>> {
        PANEL_PARTS.iter().map(|&part| self.panel_part(part, layout, games)).collect()
    }

    fn panel_part(&self, part: PanelPart, layout: &Layout, games: Games) -> Vec<Layer> {
        match part {
            PanelPart::Readings => self.readings(layout, games),
            PanelPart::Plots => self.plots(layout, games),
            PanelPart::Controls => self.controls(layout, games).collect(),
        }
    }

    /// A view with only the games in it, and what is marked on them.
    fn games_view(&self, layout: &Layout, games: Games) -> Result<View, Crash> {
        let background = layout.theme.colors.background;
        let (ground, layers) = ((layout.game, background), Vec::new());
        let mut view = View { size: layout.size, background, ground, layers };
        for (n, stage) in self.stages(layout, games).iter().enumerate() {
            let screen = drawing_of(stage.now, self.status.high_score)?;
            let marks = self.marks(layout.theme, stage, &screen.shapes, games)?;
            if n == 0 {
                view.ground.1 = screen.ground;
            } else {
                let area = stage.viewport.area;
                view.layers.push(Layer::within(area, vec![Shape::Fill(area, screen.ground)]));
            }
            view.layers.push(stage.viewport.layer(screen.shapes));
            view.layers.extend(marks);
        }
        Ok(view)
    }

    fn marks(
        &self,
        theme: Theme,
        stage: &Stage,
        drawn: &[Shape],
        games: Games,
    ) -> Result<Vec<Layer>, Crash> {
        let (viewport, mut layers) = (&stage.viewport, Vec::new());
        if let Some(follower) = self.follower_now(games).filter(|_| stage.owner.is_none()) {
            let shapes = drawing_of(follower, self.status.high_score)?.shapes;
            let outline = layer(theme, viewport.area, |ui| {
                ghost::outline_body(ui, viewport, follower, &shapes)
            });
            layers.extend([viewport.layer(ghost::faded_shapes(follower, shapes, drawn)), outline]);
        }
        if self.open {
            let tracks = self.tracks(games);
            layers.push(layer(theme, viewport.area, |ui| {
                ui.is_low_detail = self.draws_low_detail();
                stage.mark(ui, &self.choices, &tracks, drawn)
            }));
            let frame = viewport.area.grown(1.0);
            layers.push(layer(theme, frame, |ui| ui.outline(frame, 1.0, theme.colors.rule)));
        }
        if self.debug {
            let display_units = self.display_units(games);
            layers.push(layer(theme, viewport.area, |ui| {
                numbers::draw_over_game(ui, stage.now, viewport, display_units)
            }));
        }
        Ok(layers)
    }

    /// A race's names, and the numbers.
    fn readings(&self, layout: &Layout, games: Games) -> Vec<Layer> {
        let (theme, now, display_units) =
            (layout.theme, self.now(games), self.display_units(games));
        let mut layers = Vec::new();
        if let Some((area, follower)) = layout.legend.zip(games.follower) {
            layers.push(layer(theme, area, |ui| race::draw_legend(ui, follower)));
        }
        if let Some(area) = layout.numbers {
            let lines = Layout::lines_of_numbers(games.follower.is_some());
            let line = numbers::line_height(area, lines);
            layers.push(layer(theme.with_line(line), area, |ui| match self.follower_now(games) {
                Some(other) => numbers::draw_race_table(ui, [now, other], display_units, line),
                None => numbers::draw_table(ui, now, display_units, line),
            }));
        }
        layers
    }

    fn plots(&self, layout: &Layout, games: Games) -> Vec<Layer> {
        let Some((area, axes)) = layout.plots.zip(self.axes) else { return Vec::new() };
        let (now, display_units) = (self.now(games), self.display_units(games));
        let (tracks, quantities) = (&self.tracks(games), &self.plotted());
        let body = self.named_body().map(|body| &*body.name);
        let values = &Vec::from_iter(self.plotted_values().into_iter().map(|value| {
            let [shown, _] = self.tracks_of(games, Some(value));
            (value, shown)
        }));
        Plots { now, tracks, quantities, body, values, axes, display_units }
            .layers(layout.theme, area)
    }

    /// Velocity, and then position, give their room to named numbers.
    fn plotted(&self) -> Vec<Quantity> {
        use Quantity::{Acceleration, Position, Velocity};
        let (values, acceleration) =
            (self.plotted_values().len(), self.choices.shows(Show::Acceleration));
        let has_others = values > 0 || acceleration;
        let room = match self.choices.shows(Show::Plots) || !has_others {
            true => MOST_PLOTTED.saturating_sub(values + usize::from(acceleration)),
            false => 0,
        };
        [Position, Velocity]
            .into_iter()
            .take(room)
            .chain(acceleration.then_some(Acceleration))
            .collect()
    }

    fn controls(&self, layout: &Layout, games: Games) -> impl Iterator<Item = Layer> {
        let (theme, panel) = (layout.theme, self.panel(layout));
        let tabs = layout
            .tabs
            .map(|area| layer(theme, area, |ui| panel.tabs.iter().for_each(|tab| tab.draw(ui))));
        let controls = layout.controls.map(|area| {
            layer(theme, area, |ui| {
                panel.switches.iter().for_each(|button| button.draw(ui));
                self.draw_values(ui, &panel.values);
                self.draw_sliders(ui, &panel.sliders, games);
            })
        });
        let time_bar = layout.time_bar.map(|area| {
            let divergence = self.race.as_ref().and_then(|race| race.divergence);
            layer(theme, area, |ui| {
                panel.time_bar.draw(ui, games.timeline, self.status, divergence)
            })
        });
        [tabs, controls, time_bar].into_iter().flatten()
    }

    fn reading(&self, value: &Watched) -> String {
        let follower = self.race.as_ref().map(|race| &race.values);
        value_list::reading(value, follower, self.blueprint.length_unit)
    }

    fn draw_values(&self, ui: &mut Ui, list: &ValueList) {
        let on_show = self.choices.on_show(&self.values.values);
        for &(index, area) in &list.rows {
            let value = &self.values.values[index];
            let is_on = on_show.contains(&value.key);
            value_list::draw_row(ui, area, &value.name, &self.reading(value), is_on);
            if self.selected_value().is_some_and(|(selected, _)| selected == index) {
                ui.outline(area, 2.0, ui.theme.colors.value);
            }
        }
    }

    /// This frame's numbers, one on each line, for a screen reader.
    pub fn in_words(&mut self, games: Games) -> Result<String, Crash> {
        self.read_values(games)?;
        let (now, units) = (self.now(games), self.display_units(games));
        let (frame, seconds) = (now.number(), format!("{:.2}", now.sample.time));
        let mut lines = vec![tr!("frame {frame}", frame), tr!("{seconds} s", seconds)];
        lines.extend(QUANTITIES.map(|quantity| numbers::in_words(now, quantity, units)));
        let values = self.values.values.iter();
        lines.extend(values.map(|it| format!("{} {}", translated(&it.name), self.reading(it))));
        let slider = self.sliders[self.chosen()];
        lines.extend(self.open.then(|| format!("{} {}", slider.label(), slider.value(games))));
        Ok(lines.join("\n"))
    }

    fn draw_sliders(&self, ui: &mut Ui, list: &SliderList, games: Games) {
        for row in &list.rows {
            let slider = &self.sliders[row.slider];
            let typing = self.typing.as_ref().filter(|typing| typing.slider == row.slider);
            row.draw(ui, slider, slider.value(games), typing.map(|typing| &typing.text[..]));
            if row.slider == self.chosen() {
                ui.outline(row.area, 2.0, ui.theme.colors.dim);
                list.write_help(ui, &slider.setting, row.slider + 1, self.sliders.len());
            }
        }
    }
}
