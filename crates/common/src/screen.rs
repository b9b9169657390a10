//! What a lesson draws on.

use crate::engine::picture::{Align, Area, Image, Shape, Style};
use crate::{Color, DVec2, Rect};
use language::translated;

/// The colour of words that take the place of a picture of English ones.
const LETTERING: Color = Color::RGB(214, 72, 28);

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

    /// Fills a rectangle, from its top-left corner. Unlike a `Rect`, it can be empty: with a width
    /// or a height of 0 or less, nothing is drawn.
    pub fn rectangle_from(&mut self, corner: DVec2, size: DVec2, color: Color) {
        self.shapes.push(Shape::Fill(Area::new(corner.x, corner.y, size.x, size.y), color));
    }

    /// Fills a circle.
    pub fn circle_at(&mut self, centre: DVec2, radius: f64, color: Color) {
        self.shapes.push(Shape::Dot { at: centre, radius, color });
    }

    /// Draws the edge of a circle, with a line `width` pixels wide.
    pub fn ring_at(&mut self, centre: DVec2, radius: f64, width: f64, color: Color) {
        self.shapes.push(Shape::Ring { at: centre, radius, width, color });
    }

    /// Draws a straight line, `width` pixels wide, with round ends.
    pub fn line_between(&mut self, from: DVec2, to: DVec2, width: f64, color: Color) {
        self.line_through(&[from, to], width, color);
    }

    /// Draws a line from each point to the next.
    pub fn line_through(&mut self, points: &[DVec2], width: f64, color: Color) {
        self.shapes.push(Shape::Line { points: points.to_vec(), width, color });
    }

    /// Fills the shape that has these corners.
    pub fn polygon_of(&mut self, corners: &[DVec2], color: Color) {
        self.shapes.push(Shape::Polygon { corners: corners.to_vec(), color });
    }

    /// Draws the edge of the shape that has these corners.
    pub fn outline_of(&mut self, corners: &[DVec2], width: f64, color: Color) {
        let points = corners.iter().chain(corners.first()).copied().collect();
        self.shapes.push(Shape::Line { points, width, color });
    }

    /// Draws an image, stretched to fill `rect`.
    pub fn image(&mut self, image: Image, rect: Rect) {
        match image.translation() {
            Some(words) => {
                self.text_centered(&words, (rect.center().x, rect.top()), rect.height(), LETTERING)
            }
            None => self.shapes.push(Shape::Image { image, area: rect.into(), angle: 0.0 }),
        }
    }

    /// Draws an image with left and right swapped.
    pub fn image_mirrored(&mut self, image: Image, rect: Rect) {
        self.image(image.flipped_x(), rect);
    }

    /// Draws an image, stretched to `size` and turned clockwise by `angle` radians. A negative
    /// width or height mirrors it.
    pub fn image_at(&mut self, image: Image, centre: DVec2, size: DVec2, angle: f64) {
        let image = if size.x < 0.0 { image.flipped_x() } else { image };
        let image = if size.y < 0.0 { image.flipped_y() } else { image };
        let size = size.abs();
        let corner = centre - size / 2.0;
        let area = Area::new(corner.x, corner.y, size.x, size.y);
        self.shapes.push(Shape::Image { image, area, angle });
    }

    /// Writes text with its top-left corner at (`x`, `y`). Each line is `height` pixels high.
    /// `\n` starts a new line, and `\t` goes on to the next column.
    pub fn text(&mut self, text: &str, (x, y): (i32, i32), height: u32, color: Color) {
        self.write(text, (x, y), Style::new(height.into(), color));
    }

    /// Writes text with the middle of its top edge at (`x`, `y`).
    pub fn text_centered(&mut self, text: &str, (x, y): (i32, i32), height: u32, color: Color) {
        self.write(text, (x, y), Style::new(height.into(), color).aligned(Align::Centre));
    }

    fn write(&mut self, text: &str, (x, y): (i32, i32), style: Style) {
        let start = DVec2::new(x.into(), y.into());
        for (piece, place, style) in style.bold().lay_out(&translated(text)) {
            self.shapes.push(Shape::Text { text: piece.into(), at: start + place, style });
        }
    }

    /// The best [score](crate::Lesson::score) saved on this computer. It is 0 without a window.
    pub fn high_score(&self) -> u32 {
        self.high_score
    }
}
