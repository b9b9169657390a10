//! The things that a picture is made of.

use super::area::Area;
use super::image::Image;
use super::text::Style;
use crate::{Color, DVec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Area, Color),
    Image { image: Image, area: Area, mirrored: bool },
    Text { text: String, at: DVec2, style: Style },
    Dot { at: DVec2, radius: f64, color: Color },
    Line { points: Vec<DVec2>, width: f64, color: Color },
    Triangle([DVec2; 3], Color),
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
}
