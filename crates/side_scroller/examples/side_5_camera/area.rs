use common::{DVec2, Rect};

/// A rectangle in the level. Unlike a `Rect`, it keeps its fractions.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Area {
    /// The area that has `feet` in the middle of its bottom edge.
    pub fn standing_at(feet: DVec2, size: DVec2) -> Self {
        let (left, right) = (feet.x - size.x / 2.0, feet.x + size.x / 2.0);
        Area { left, right, top: feet.y - size.y, bottom: feet.y }
    }

    pub fn on_screen(self, camera: f64) -> Rect {
        let (x, y) = ((self.left - camera).floor(), self.top.floor());
        let (width, height) = (self.right - self.left, self.bottom - self.top);
        Rect::new(x as i32, y as i32, width.round() as u32, height.round() as u32)
    }
}
