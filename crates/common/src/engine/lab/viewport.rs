//! From the lesson's coordinates to the game's pixels, and from those to the view's.

use crate::DVec2;
use crate::engine::picture::{Area, Layer, Shape};
use crate::engine::timeline::Playback;
use glam::DMat2;

/// A zoomed picture holds still while the body is within this share of it, around the middle.
const STEADY_SHARE: f64 = 0.8;

/// How a game's picture lies in the view.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub area: Area,
    /// Where the picture's top-left corner is. With zoom, that is outside `area`.
    origin: DVec2,
    pub scale: f64,
}

impl Viewport {
    /// A picture of this `size`, with `focus` as near to the middle of `area` as its edges allow.
    pub fn new(area: Area, size: DVec2, zoom: f64, focus: DVec2) -> Viewport {
        let (scale, seen) = (zoom * area.w / size.x, size / zoom);
        let corner = (focus - seen / 2.0).min(size - seen).max(DVec2::ZERO);
        Viewport { area, origin: area.corner() - corner * scale, scale }
    }

    pub fn layer(&self, shapes: Vec<Shape>) -> Layer {
        Layer { clip: self.area, origin: self.origin, scale: self.scale, shapes }
    }

    pub fn place_area(&self, area: Area) -> Area {
        area.placed(self.origin, self.scale)
    }

    /// Where a position is in the view, through the game's camera as it is now.
    pub fn place(&self, now: &Playback, position: DVec2) -> DVec2 {
        self.origin + now.game.to_screen(position) * self.scale
    }

    pub fn pixel_at(&self, point: DVec2) -> DVec2 {
        (point - self.origin) / self.scale
    }

    /// The opposite of `place`, for any camera that moves, flips, stretches or turns.
    pub fn position_at(&self, now: &Playback, point: DVec2) -> DVec2 {
        let zero = now.game.to_screen(DVec2::ZERO);
        let [x, y] = DVec2::AXES.map(|axis| now.game.to_screen(axis) - zero);
        DMat2::from_cols(x, y).inverse() * (self.pixel_at(point) - zero)
    }
}

/// The pixel to zoom in on. It moves only when it must, so that a step is seen as a move.
pub fn next_focus(focus: Option<DVec2>, now: &Playback, zoom: f64) -> Option<DVec2> {
    let body = now.game.to_screen(now.sample.position);
    let reach = now.blueprint.size / zoom / 2.0 * STEADY_SHARE;
    let holds = focus.is_some_and(|focus| (body - focus).abs().cmple(reach).all());
    if holds || !body.is_finite() { focus } else { Some(body) }
}

/// Whether a larger y is lower on the screen.
pub fn y_points_down(now: &Playback) -> bool {
    now.game.to_screen(DVec2::Y).y > now.game.to_screen(DVec2::ZERO).y
}
