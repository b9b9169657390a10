//! A rectangle in the world. Unlike a `Rect`, it keeps its fractions.

use common::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Area { x, y, width, height }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn overlaps_across(self, other: Area) -> bool {
        self.x < other.right() && self.right() > other.x
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.y < other.bottom() && self.bottom() > other.y && self.overlaps_across(other)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Area {
        let (width, height) = (self.width + 2.0 * margin, self.height + 2.0 * margin);
        Area::new(self.x - margin, self.y - margin, width, height)
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Area) -> Area {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Area::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn on_screen(self, camera: f64) -> Rect {
        let (x, y) = (self.x.round(), self.y.round() - camera.round());
        Rect::new(x as i32, y as i32, self.width.round() as u32, self.height.round() as u32)
    }
}
