//! What a lesson draws on.

use crate::picture::{Align, Image, Shape, Style};
use crate::{Color, Rect};

/// The game's picture. It starts black, (0, 0) is its top-left corner, and y points down.
///
/// It only notes what to draw. The window then draws that at whatever size it has.
pub struct Screen {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) ground: Color,
    high_score: u32,
}

impl Screen {
    pub(crate) fn new(high_score: u32) -> Screen {
        Screen { shapes: Vec::new(), ground: Color::BLACK, high_score }
    }

    /// Covers the whole picture with one colour.
    pub fn clear(&mut self, color: Color) {
        self.shapes.clear();
        self.ground = Color { a: 255, ..color };
    }

    /// Fills a rectangle. A colour made with `Color::RGBA` may be see-through.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.shapes.push(Shape::Fill(rect.into(), color));
    }

    /// Draws an image, stretched to fill `rect`.
    pub fn image(&mut self, image: Image, rect: Rect) {
        self.shapes.push(Shape::Image { image, area: rect.into(), mirrored: false });
    }

    /// Draws an image with left and right swapped.
    pub fn image_mirrored(&mut self, image: Image, rect: Rect) {
        self.shapes.push(Shape::Image { image, area: rect.into(), mirrored: true });
    }

    /// Writes a line of text `height` pixels high, with its top-left corner at (`x`, `y`).
    pub fn text(&mut self, text: &str, (x, y): (i32, i32), height: u32, color: Color) {
        let style = Style::new(height.into(), color).bold();
        self.shapes.push(Shape::text(text, x.into(), y.into(), style));
    }

    /// Writes a line of text with the middle of its top edge at (`x`, `y`).
    pub fn text_centered(&mut self, text: &str, (x, y): (i32, i32), height: u32, color: Color) {
        let style = Style::new(height.into(), color).bold().aligned(Align::Centre);
        self.shapes.push(Shape::text(text, x.into(), y.into(), style));
    }

    /// The best [score](crate::Lesson::score) saved on this computer. It is 0 without a window.
    pub fn high_score(&self) -> u32 {
        self.high_score
    }
}
