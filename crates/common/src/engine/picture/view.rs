//! A whole picture: layers of shapes.

use super::area::Area;
use super::shape::Shape;
use crate::{Color, DVec2};

/// Shapes that are scaled by `scale`, moved to `origin`, and cut off at the edges of `clip`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub clip: Area,
    pub origin: DVec2,
    pub scale: f64,
    pub shapes: Vec<Shape>,
}

impl Layer {
    pub fn within(clip: Area, shapes: Vec<Shape>) -> Layer {
        Layer { clip, origin: DVec2::ZERO, scale: 1.0, shapes }
    }
}

/// Everything in the window.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub size: DVec2,
    pub background: Color,
    /// The game's area, and the colour that it was cleared to.
    pub ground: (Area, Color),
    pub layers: Vec<Layer>,
}
