//! The things that a picture is made of.

use super::area::Area;
use super::image::{Image, fade};
use super::text::Style;
use crate::{Color, DVec2};
use language::tr;

/// A see-through shape is blended once, even where it crosses itself. One that is empty, or has a
/// NaN in it, draws nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Its edges go to the nearest whole pixels.
    Fill(Area, Color),
    /// It is turned clockwise about the centre of `area`, by `angle` radians.
    Image {
        image: Image,
        area: Area,
        angle: f64,
    },
    /// One line, with no tabs.
    Text {
        text: String,
        at: DVec2,
        style: Style,
    },
    Dot {
        at: DVec2,
        radius: f64,
        color: Color,
    },
    /// Half of its width is inside the radius, and half outside.
    Ring {
        at: DVec2,
        radius: f64,
        width: f64,
        color: Color,
    },
    /// Its ends and bends are round. A NaN among the points only leaves a gap.
    Line {
        points: Vec<DVec2>,
        width: f64,
        color: Color,
    },
    Triangle([DVec2; 3], Color),
    /// All that the edges wind round is filled.
    Polygon {
        corners: Vec<DVec2>,
        color: Color,
    },
}

impl Shape {
    pub fn text(text: impl Into<String>, x: f64, y: f64, style: Style) -> Shape {
        Shape::Text { text: text.into(), at: DVec2::new(x, y), style }
    }

    pub fn outline(area: Area, width: f64, color: Color) -> [Shape; 4] {
        [
            Area { h: width, ..area },
            Area { w: width, ..area },
            Area { y: area.bottom() - width, h: width, ..area },
            Area { x: area.right() - width, w: width, ..area },
        ]
        .map(|side| Shape::Fill(side, color))
    }

    /// See-through: an `opacity` of 1 changes nothing, and 0 hides it.
    pub fn faded(mut self, opacity: f64) -> Shape {
        let alpha = match &mut self {
            Shape::Image { image, .. } => &mut image.opacity,
            Shape::Text { style, .. } => &mut style.color.a,
            Shape::Fill(_, color)
            | Shape::Dot { color, .. }
            | Shape::Ring { color, .. }
            | Shape::Line { color, .. }
            | Shape::Triangle(_, color)
            | Shape::Polygon { color, .. } => &mut color.a,
        };
        *alpha = fade(*alpha, opacity);
        self
    }

    pub fn negative_size_warning(&self) -> Option<String> {
        let (shape, is_negative) = match *self {
            Shape::Dot { radius, .. } => ("circle_at", radius < 0.0),
            Shape::Ring { radius, width, .. } => ("ring_at", radius < 0.0 || width < 0.0),
            Shape::Line { width, .. } => {
                return (width < 0.0)
                    .then(|| tr!("a line has a negative width, so it is not drawn"));
            }
            _ => return None,
        };
        is_negative.then(|| tr!("`{shape}` was given a negative size, so it draws nothing", shape))
    }

    /// The smallest area that holds it. Text has none, since its size depends on the painter.
    pub fn bounds(&self) -> Option<Area> {
        match *self {
            Shape::Fill(area, _) | Shape::Image { area, angle: 0.0, .. } => Some(area),
            Shape::Image { area, angle, .. } => Area::around(&area.corners_turned(angle)),
            Shape::Text { .. } => None,
            Shape::Dot { at, radius, .. } => Some(Area::around(&[at])?.grown(radius)),
            Shape::Ring { at, radius, width, .. } => {
                Some(Area::around(&[at])?.grown(radius + width / 2.0))
            }
            Shape::Line { ref points, width, .. } => Some(Area::around(points)?.grown(width / 2.0)),
            Shape::Triangle(ref corners, _) => Area::around(corners),
            Shape::Polygon { ref corners, .. } => Area::around(corners),
        }
    }
}
