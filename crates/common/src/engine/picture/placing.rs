//! From a view's or a layer's coordinates to the canvas's pixels.

use super::area::Area;
use super::shape::Shape;
use super::text::Style;
use super::view::Layer;
use crate::{DVec2, Rect};

/// Edges are rounded and smoothed, so a shape may change this many pixels outside it.
const EDGE_MARGIN: f64 = 2.0;
/// SDL turns an image only roughly.
const TURNED_MARGIN: f64 = 4.0;
/// A letter may reach this share of a line's height outside its own room.
const OVERHANG: f64 = 0.15;
/// A line stays visible in a small window.
const THINNEST_LINE: f64 = 1.0;
const TALLEST_TEXT: f64 = 1024.0;

/// Shapes are scaled by `scale`, moved to `origin`, and cut off at the edges of `clip`.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub clip: Rect,
    pub origin: DVec2,
    pub scale: f64,
}

impl Placing {
    /// For a layer of the view that this places. A layer that cannot be seen has none.
    pub fn of_layer(self, layer: &Layer) -> Option<Placing> {
        let clip = self.area(layer.clip).pixels()?.intersection(self.clip)?;
        Some(Placing { clip, origin: self.point(layer.origin), scale: layer.scale * self.scale })
    }

    pub fn point(self, point: DVec2) -> DVec2 {
        self.origin + point * self.scale
    }

    pub fn area(self, area: Area) -> Area {
        area.placed(self.origin, self.scale)
    }

    /// The width of a line, if it is one that can be drawn.
    pub fn stroke(self, width: f64) -> Option<f64> {
        (width > 0.0 && width.is_finite()).then(|| (width * self.scale).max(THINNEST_LINE))
    }

    pub fn text_size(self, style: Style) -> f64 {
        (style.size * self.scale).clamp(1.0, TALLEST_TEXT)
    }

    /// The pixels that painting a shape may change.
    pub fn reach(self, shape: &Shape) -> Option<Rect> {
        let bounds = match *shape {
            Shape::Text { ref text, at, style } => Some(self.text_bounds(text, at, style)),
            Shape::Image { angle, .. } if angle != 0.0 => {
                shape.bounds().map(|bounds| self.area(bounds).grown(TURNED_MARGIN))
            }
            _ => shape.bounds().map(|bounds| self.area(bounds)),
        };
        // A bug can put a shape further off than a `Rect` can count.
        let is_countable = |area: &Area| (area.corner().abs() + area.size()).max_element() < 1e6;
        match bounds.filter(is_countable) {
            Some(area) => area.grown(EDGE_MARGIN).pixels()?.intersection(self.clip),
            None => Some(self.clip),
        }
    }

    /// A painter may round the size of text up.
    fn text_bounds(self, text: &str, at: DVec2, style: Style) -> Area {
        let (DVec2 { x, y }, size) = (self.point(at), self.text_size(style).ceil());
        let width = Style { size, ..style }.width(text);
        Area::new(x - width * style.align.share(), y, width, size).grown(size * OVERHANG)
    }
}
