//! Rectangles, for laying a picture out.

use crate::{DVec2, Rect};

/// A rectangle that may have fractions, and may be empty. SDL's `Rect` is never less than 1×1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Area {
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Area {
        Area { x, y, w, h }
    }

    pub fn sized(size: DVec2) -> Area {
        Area::new(0.0, 0.0, size.x, size.y)
    }

    /// The smallest area that holds all the finite points, if there are any.
    pub fn around(points: &[DVec2]) -> Option<Area> {
        let finite = || points.iter().copied().filter(|point| point.is_finite());
        let (least, most) = (finite().reduce(DVec2::min)?, finite().reduce(DVec2::max)?);
        Some(Area::new(least.x, least.y, most.x - least.x, most.y - least.y))
    }

    /// Where the corners go if it is turned clockwise about its centre.
    pub fn corners_turned(self, angle: f64) -> [DVec2; 4] {
        let (turn, half) = (DVec2::from_angle(angle), self.size() / 2.0);
        let corners = [-half, half.with_y(-half.y), half, half.with_x(-half.x)];
        corners.map(|corner| self.centre() + turn.rotate(corner))
    }

    pub fn corner(self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    pub fn size(self) -> DVec2 {
        DVec2::new(self.w, self.h)
    }

    pub fn centre(self) -> DVec2 {
        self.corner() + self.size() / 2.0
    }

    pub fn right(self) -> f64 {
        self.x + self.w
    }

    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    /// False for a NaN.
    pub fn contains(self, point: DVec2) -> bool {
        self.x <= point.x
            && point.x <= self.right()
            && self.y <= point.y
            && point.y <= self.bottom()
    }

    pub fn grown(self, by: f64) -> Area {
        Area::new(self.x - by, self.y - by, self.w + 2.0 * by, self.h + 2.0 * by)
    }

    /// The largest area with the proportions of `size` that fits in the middle of this one.
    pub fn fit(self, size: DVec2) -> Area {
        let size = size * (self.size() / size).min_element();
        let corner = self.centre() - size / 2.0;
        Area::new(corner.x, corner.y, size.x, size.y)
    }

    /// This area, scaled and then moved.
    pub fn placed(self, origin: DVec2, scale: f64) -> Area {
        let (x, y) = (origin.x + self.x * scale, origin.y + self.y * scale);
        Area::new(x, y, self.w * scale, self.h * scale)
    }

    /// The parts of `outer` above, below, left and right of this area.
    pub fn margins_in(self, outer: Area) -> [Area; 4] {
        [
            Area { h: self.y - outer.y, ..outer },
            Area { y: self.bottom(), h: outer.bottom() - self.bottom(), ..outer },
            Area { x: outer.x, w: self.x - outer.x, ..self },
            Area { x: self.right(), w: outer.right() - self.right(), ..self },
        ]
    }

    /// The nearest whole pixels, or nothing if that is no pixels at all.
    pub fn pixels(self) -> Option<Rect> {
        let (x, y) = (self.x.round(), self.y.round());
        let (w, h) = (self.right().round() - x, self.bottom().round() - y);
        (w >= 1.0 && h >= 1.0).then(|| Rect::new(x as i32, y as i32, w as u32, h as u32))
    }

    /// The same, but a thin line stays visible in a small window. An empty area stays empty.
    pub fn visible_pixels(self) -> Option<Rect> {
        let visible = Area { w: self.w.max(1.0), h: self.h.max(1.0), ..self };
        visible.pixels().filter(|_| self.w > 0.0 && self.h > 0.0)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Area {
        Area::new(rect.x().into(), rect.y().into(), rect.width().into(), rect.height().into())
    }
}
