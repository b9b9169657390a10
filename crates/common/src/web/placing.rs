//! From a layer's coordinates to the canvas's pixels.

use super::font;
use crate::picture::{Area, Layer, Shape};
use crate::{DVec2, Rect};

/// Edges are rounded and smoothed, so a shape's ink reaches this many pixels past it.
const SPILL: f64 = 2.0;
/// A letter's ink may reach this share of a line's height past its own room.
const OVERHANG: f64 = 0.15;
const THINNEST_LINE: f64 = 1.0;
/// A line that is within this many pixels of straight is painted straight.
const STRAIGHT: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub clip: Rect,
    origin: DVec2,
    pub scale: f64,
}

impl Placing {
    /// There is none for a layer that cannot be seen.
    pub fn of(layer: &Layer, zoom: f64) -> Option<Placing> {
        let clip = layer.clip.placed(DVec2::ZERO, zoom).pixels()?;
        Some(Placing { clip, origin: layer.origin * zoom, scale: layer.scale * zoom })
    }

    pub fn point(self, point: DVec2) -> DVec2 {
        self.origin + point * self.scale
    }

    pub fn points(self, points: &[DVec2]) -> Vec<[f64; 2]> {
        points.iter().map(|&point| self.point(point).to_array()).collect()
    }

    /// The points of a line, without those where it goes straight on. Each costs time to paint.
    pub fn bends(self, points: &[DVec2]) -> Vec<[f64; 2]> {
        let mut last_kept = 0;
        let is_needed = |&index: &usize| {
            let next = points.get(index + 1).filter(|_| index > 0);
            let off = next.map(|&next| distance(points[index], [points[last_kept], next]));
            // On a gentle curve, the points already left out are further off than this one.
            let left_out = (index - last_kept) as f64;
            let is_straight = off.is_some_and(|off| off * left_out * self.scale < STRAIGHT);
            last_kept = if is_straight { last_kept } else { index };
            !is_straight
        };
        (0..points.len()).filter(is_needed).map(|n| self.point(points[n]).to_array()).collect()
    }

    pub fn area(self, area: Area) -> Area {
        area.placed(self.origin, self.scale)
    }

    /// The width of a line, if it is one that can be drawn.
    pub fn stroke(self, width: f64) -> Option<f64> {
        (width > 0.0 && width.is_finite()).then(|| (width * self.scale).max(THINNEST_LINE))
    }

    /// The pixels that painting a shape may change.
    pub fn reach(self, shape: &Shape) -> Option<Rect> {
        let bounds = match *shape {
            Shape::Text { ref text, at, style } => {
                let width = font::width(text, style);
                let room = Area::new(at.x - width * style.align.share(), at.y, width, style.size);
                Some(room.grown(style.size * OVERHANG))
            }
            _ => shape.bounds(),
        };
        // A bug can put a shape further off than a `Rect` can count.
        let is_countable = |area: &Area| (area.corner().abs() + area.size()).max_element() < 1e6;
        match bounds.map(|area| self.area(area)).filter(is_countable) {
            Some(area) => area.grown(SPILL).pixels()? & self.clip,
            None => Some(self.clip),
        }
    }
}

/// From a point to the nearest part of a line with two ends.
fn distance(point: DVec2, [start, end]: [DVec2; 2]) -> f64 {
    let share = (point - start).dot(end - start) / start.distance_squared(end);
    point.distance(start.lerp(end, share.clamp(0.0, 1.0)))
}
