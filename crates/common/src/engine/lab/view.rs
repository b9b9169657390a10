//! Puts the game and the lab's parts together into one view. Each part is a layer of its own, so
//! that a painter can leave alone those that have not changed.

use super::choices::Show;
use super::ghost::{self, drawing_of};
use super::layout::{self, Layout};
use super::plots::Plots;
use super::race::{self, Games};
use super::slider_list::SliderList;
use super::stage::Stage;
use super::state::Lab;
use super::theme::Theme;
use super::ui::Ui;
use super::units::Quantity;
use super::{notices, numbers};
use crate::engine::picture::{Area, Layer, Shape, View};
use crate::engine::runtime::crash::Crash;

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
        if let Some(follower) = games.follower_now().filter(|_| stage.owner.is_none()) {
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
            (layout.theme, games.timeline.now(), self.display_units(games));
        let mut layers = Vec::new();
        if let Some((area, follower)) = layout.legend.zip(games.follower) {
            layers.push(layer(theme, area, |ui| race::draw_legend(ui, follower)));
        }
        if let Some(area) = layout.numbers {
            let lines = Layout::lines_of_numbers(games.follower.is_some());
            let line = numbers::line_height(area, lines);
            layers.push(layer(theme.with_line(line), area, |ui| match games.follower_now() {
                Some(other) => numbers::draw_race_table(ui, [now, other], display_units, line),
                None => numbers::draw_table(ui, now, display_units, line),
            }));
        }
        layers
    }

    fn plots(&self, layout: &Layout, games: Games) -> Vec<Layer> {
        let Some((area, axes)) = layout.plots.zip(self.axes) else { return Vec::new() };
        let (now, display_units) = (games.timeline.now(), self.display_units(games));
        let (tracks, quantities) = (&self.tracks(games), self.plotted());
        Plots { now, tracks, quantities, axes, display_units }.layers(layout.theme, area)
    }

    fn plotted(&self) -> &'static [Quantity] {
        use Quantity::{Acceleration, Position, Velocity};
        match (self.choices.shows(Show::Plots), self.choices.shows(Show::Acceleration)) {
            (true, true) => &[Position, Velocity, Acceleration],
            (false, true) => &[Acceleration],
            (_, false) => &[Position, Velocity],
        }
    }

    fn controls(&self, layout: &Layout, games: Games) -> impl Iterator<Item = Layer> {
        let (theme, panel) = (layout.theme, self.panel(layout));
        let tabs = layout
            .tabs
            .map(|area| layer(theme, area, |ui| panel.tabs.iter().for_each(|tab| tab.draw(ui))));
        let controls = layout.controls.map(|area| {
            layer(theme, area, |ui| {
                panel.switches.iter().for_each(|button| button.draw(ui));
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
