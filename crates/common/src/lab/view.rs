//! Puts the game and the lab's parts together into one view. Each part is a layer of its own, so
//! that a painter can leave alone those that have not changed.

use super::choices::Show;
use super::figures::Quantity;
use super::ghost::{self, drawing_of};
use super::layout::Layout;
use super::plots::Plots;
use super::race::{self, Runs};
use super::sheet::Sheet;
use super::stage::Stage;
use super::state::Lab;
use super::theme::Theme;
use super::{notices, numbers};
use crate::picture::{Area, Layer, Shape, View};
use crate::runtime::crash::Crash;

/// The numbers, the plots and the controls.
const PANEL_PARTS: usize = 3;
/// In a hurry, each of those is drawn once in this many pictures, and never two in the same one.
const PICTURES_IN_A_ROUND: usize = 4;

fn layer(theme: Theme, area: Area, draw: impl FnOnce(&mut Sheet)) -> Layer {
    let mut sheet = Sheet::new(theme, area);
    draw(&mut sheet);
    sheet.finish()
}

impl Lab {
    pub fn window_view(&self, runs: Runs, notices: &[&str]) -> Result<View, Crash> {
        let layout = self.layout();
        let mut view = self.games_view(&layout, runs)?;
        match &self.kept_panel {
            Some((parts, _)) => view.layers.extend(parts.iter().flatten().cloned()),
            None if self.open => {
                view.layers.extend(self.panel_parts(&layout, runs).into_iter().flatten())
            }
            None => {}
        }
        view.layers.extend(self.strip.iter().map(|(.., layer)| layer.clone()));
        if !notices.is_empty() || self.pointer.is_some() {
            let whole = Area::sized(layout.size);
            view.layers.push(layer(layout.theme, whole, |sheet| {
                notices::draw(sheet, notices, if layout.is_narrow { whole } else { layout.game });
                self.pointer.into_iter().for_each(|tip| notices::draw_pointer(sheet, tip));
            }));
        }
        Ok(view)
    }

    /// The game alone at its own size, or with the lab if that is open.
    pub fn screenshot_view(&self, runs: Runs) -> Result<View, Crash> {
        match self.open {
            true => self.window_view(runs, &[]),
            false => self.games_view(&Layout::bare(&self.needs()), runs),
        }
    }

    pub(super) fn keep_panel(&mut self, layout: &Layout, runs: Runs) {
        self.kept_panel = match self.kept_panel.take() {
            _ if !self.is_in_a_hurry() => None,
            None => Some((self.panel_parts(layout, runs), 0)),
            Some((mut parts, turn)) => {
                if let Some(part) = parts.get_mut(turn) {
                    *part = self.panel_part(turn, layout, runs);
                }
                Some((parts, (turn + 1) % PICTURES_IN_A_ROUND))
            }
        };
    }

    fn is_in_a_hurry(&self) -> bool {
        self.hurries && self.open && !self.status.paused && self.drag.is_none()
    }

    fn panel_parts(&self, layout: &Layout, runs: Runs) -> Vec<Vec<Layer>> {
        (0..PANEL_PARTS).map(|part| self.panel_part(part, layout, runs)).collect()
    }

    fn panel_part(&self, part: usize, layout: &Layout, runs: Runs) -> Vec<Layer> {
        match part {
            0 => self.readings(layout, runs),
            1 => self.plots(layout, runs),
            _ => self.controls(layout, runs).collect(),
        }
    }

    /// A view with only the games in it, and what is marked on them.
    fn games_view(&self, layout: &Layout, runs: Runs) -> Result<View, Crash> {
        let background = layout.theme.colors.background;
        let (ground, layers) = ((layout.game, background), Vec::new());
        let mut view = View { size: layout.size, background, ground, layers };
        for (n, stage) in self.stages(layout, runs).iter().enumerate() {
            let screen = drawing_of(stage.now, self.status.high_score)?;
            let marks = self.marks(layout.theme, stage, &screen.shapes, runs)?;
            if n == 0 {
                view.ground.1 = screen.ground;
            } else {
                let area = stage.lens.area;
                view.layers.push(Layer::within(area, vec![Shape::Fill(area, screen.ground)]));
            }
            view.layers.push(stage.lens.layer(screen.shapes));
            view.layers.extend(marks);
        }
        Ok(view)
    }

    fn marks(
        &self,
        theme: Theme,
        stage: &Stage,
        drawn: &[Shape],
        runs: Runs,
    ) -> Result<Vec<Layer>, Crash> {
        let (lens, mut layers) = (&stage.lens, Vec::new());
        if let Some(rival) = runs.rival_now().filter(|_| stage.owner.is_none()) {
            let shapes = drawing_of(rival, self.status.high_score)?.shapes;
            let outline =
                layer(theme, lens.area, |sheet| ghost::outline_body(sheet, lens, rival, &shapes));
            layers.extend([lens.layer(ghost::faded_shapes(rival, shapes, drawn)), outline]);
        }
        if self.open {
            let tracks = self.tracks(runs);
            layers.push(layer(theme, lens.area, |sheet| {
                sheet.is_rough = self.is_in_a_hurry();
                stage.mark(sheet, &self.choices, &tracks, drawn)
            }));
            let frame = lens.area.grown(1.0);
            layers.push(layer(theme, frame, |sheet| sheet.outline(frame, 1.0, theme.colors.rule)));
        }
        if self.debug {
            let measure = self.measure(runs);
            layers.push(layer(theme, lens.area, |sheet| {
                numbers::draw_over_game(sheet, stage.now, lens, measure)
            }));
        }
        Ok(layers)
    }

    /// A race's names, and the numbers.
    fn readings(&self, layout: &Layout, runs: Runs) -> Vec<Layer> {
        let (theme, now, measure) = (layout.theme, runs.timeline.now(), self.measure(runs));
        let mut layers = Vec::new();
        if let Some((area, rival)) = layout.legend.zip(runs.rival) {
            layers.push(layer(theme, area, |sheet| race::draw_legend(sheet, rival)));
        }
        if let Some((area, growth)) = layout.numbers {
            layers.push(layer(theme.with_text_scaled(growth), area, |sheet| {
                match runs.rival_now() {
                    Some(rival) => numbers::draw_race_table(sheet, [now, rival], measure),
                    None => numbers::draw_table(sheet, now, measure),
                }
            }));
        }
        layers
    }

    fn plots(&self, layout: &Layout, runs: Runs) -> Vec<Layer> {
        let Some((area, axes)) = layout.plots.zip(self.axes) else { return Vec::new() };
        let (now, measure) = (runs.timeline.now(), self.measure(runs));
        let (tracks, quantities) = (&self.tracks(runs), self.plotted());
        Plots { now, tracks, quantities, axes, measure }.layers(layout.theme, area)
    }

    fn plotted(&self) -> &'static [Quantity] {
        use Quantity::{Acceleration, Position, Velocity};
        match (self.choices.shows(Show::Plots), self.choices.shows(Show::Acceleration)) {
            (true, true) => &[Position, Velocity, Acceleration],
            (false, true) => &[Acceleration],
            (_, false) => &[Position, Velocity],
        }
    }

    fn controls(&self, layout: &Layout, runs: Runs) -> impl Iterator<Item = Layer> {
        let (theme, panel) = (layout.theme, self.panel(layout));
        let tabs = layout.tabs.map(|area| {
            layer(theme, area, |sheet| panel.tabs.iter().for_each(|tab| tab.draw(sheet)))
        });
        let controls = layout.controls.map(|area| {
            layer(theme, area, |sheet| {
                panel.switches.iter().for_each(|button| button.draw(sheet));
                panel.rack.draw(sheet, &self.sliders, self.chosen(), runs);
            })
        });
        let transport = layout.transport.map(|area| {
            let parting = self.race.as_ref().and_then(|race| race.parting);
            layer(theme, area, |sheet| {
                panel.transport.draw(sheet, runs.timeline, self.status, parting)
            })
        });
        [tabs, controls, transport].into_iter().flatten()
    }
}
