//! Puts the game and the lab's parts together into one view.

use super::layout::Layout;
use super::overlay::Overlay;
use super::plots::{Plots, only_moving_axis};
use super::theme::*;
use super::{Lab, SPANS, Show, Status, numbers};
use crate::crash::{Crash, guard};
use crate::picture::{Area, Layer, Shape, View};
use crate::timeline::Timeline;
use crate::{DVec2, Screen};

impl Lab {
    /// Brings the path, and all else that is kept between pictures, up to date. Drawing then
    /// changes nothing.
    pub fn catch_up(&mut self, timeline: &Timeline, status: Status) {
        self.lay_out_strip(self.layout().strip, status);
        if self.open {
            self.path.follow(timeline, SPANS[self.choices.span]);
            if !self.choices.axis_is_chosen {
                self.choices.axis = only_moving_axis(&self.path.samples).unwrap_or(1);
            }
        }
    }

    pub fn window_view(
        &self,
        timeline: &Timeline,
        status: Status,
        notices: &[&str],
    ) -> Result<View, Crash> {
        let layout = self.layout();
        let mut view = self.game_view(timeline, status, layout.game, layout.size)?;
        let layers = &mut view.layers;
        let mut shapes = Vec::new();
        if self.open {
            layers.push(self.overlay_layer(timeline, &layers[0]));
            self.draw_panel(&layout, timeline, status, &mut shapes);
        }
        layers.extend(self.debug_layer(timeline, layout.game));
        shapes.extend_from_slice(&self.strip);
        shapes.extend(notice_shapes(notices, layout.game));
        shapes.extend(self.pointer.map(pointer_shapes).into_iter().flatten());
        layers.push(Layer::within(Area::sized(layout.size), shapes));
        Ok(view)
    }

    pub fn screenshot_view(&self, timeline: &Timeline, status: Status) -> Result<View, Crash> {
        if self.open {
            return self.window_view(timeline, status, &[]);
        }
        let area = Area::sized(self.blueprint.size);
        let mut view = self.game_view(timeline, status, area, area.size())?;
        view.layers.extend(self.debug_layer(timeline, area));
        Ok(view)
    }

    /// A view of this `size` with only the game in it, in `area`.
    fn game_view(
        &self,
        timeline: &Timeline,
        status: Status,
        area: Area,
        size: DVec2,
    ) -> Result<View, Crash> {
        let mut screen = Screen::new(status.high_score);
        guard("draw", timeline.frame(), || timeline.now().game.draw(&mut screen))?;
        let layers = vec![self.on_game(area, screen.shapes)];
        Ok(View { size, background: BACKGROUND, ground: (area, screen.ground), layers })
    }

    fn debug_layer(&self, timeline: &Timeline, area: Area) -> Option<Layer> {
        self.debug.then(|| self.on_game(area, numbers::debug(timeline.now())))
    }

    /// Shapes that are in the game's own pixels.
    fn on_game(&self, area: Area, shapes: Vec<Shape>) -> Layer {
        Layer { clip: area, origin: area.corner(), scale: area.w / self.blueprint.size.x, shapes }
    }

    fn overlay_layer(&self, timeline: &Timeline, game: &Layer) -> Layer {
        let overlay = Overlay { now: timeline.now(), area: game.clip };
        let mut shapes = Vec::new();
        if self.shows(Show::Boxes) {
            overlay.boxes(&game.shapes, &mut shapes);
        }
        if self.shows(Show::Path) {
            overlay.dots(&self.path.old, true, &mut shapes);
            overlay.dots(&self.path.samples, false, &mut shapes);
        }
        if self.shows(Show::Arrows) {
            overlay.arrows(&self.path.samples, &mut shapes);
        }
        overlay.lost(&mut shapes);
        Layer::within(game.clip, shapes)
    }

    fn draw_panel(
        &self,
        layout: &Layout,
        timeline: &Timeline,
        status: Status,
        shapes: &mut Vec<Shape>,
    ) {
        let (now, mut room) = (timeline.now(), layout.readings);
        shapes.extend(Shape::outline(layout.game.grown(1.0), 1.0, RULE));
        if self.shows(Show::Numbers) {
            shapes.extend(numbers::table(now, room));
            room = Area {
                y: room.y + numbers::HEIGHT + 6.0,
                h: room.h - numbers::HEIGHT - 6.0,
                ..room
            };
        }
        if self.shows(Show::Plots) {
            let (axis, seconds) = (self.choices.axis, SPANS[self.choices.span]);
            Plots { now, path: &self.path, axis, seconds }.draw(room, shapes);
        }
        self.draw_chips(layout, shapes);
        self.draw_sliders(layout, timeline, shapes);
        self.draw_transport(layout, timeline, status, shapes);
    }
}

fn notice_shapes(notices: &[&str], game: Area) -> Vec<Shape> {
    let lines = notices.iter().flat_map(|notice| notice.lines());
    let lines: Vec<_> = lines.flat_map(|line| NORMAL.wrap(line, game.w - 16.0)).collect();
    if lines.is_empty() {
        return Vec::new();
    }
    let mut shapes = vec![Shape::Fill(Area { h: 12.0 + 22.0 * lines.len() as f64, ..game }, CARD)];
    for (n, line) in lines.into_iter().enumerate() {
        shapes.push(Shape::text(line, game.x + 8.0, game.y + 6.0 + 22.0 * n as f64, NORMAL));
    }
    shapes
}

fn pointer_shapes(tip: DVec2) -> [Shape; 2] {
    let corners = |points: [(f64, f64); 3]| points.map(|point| tip + DVec2::from(point));
    [
        Shape::Triangle(corners([(-2.0, -5.0), (-2.0, 29.0), (22.0, 19.0)]), BACKGROUND),
        Shape::Triangle(corners([(0.0, 0.0), (0.0, 25.0), (17.0, 17.0)]), BRIGHT),
    ]
}
