//! Images from files.

use super::embedded::Embedded;
use super::png;
use crate::Color;
use language::{tr, translated};

/// A picture that is built into the program, so that it is found from any folder.
///
/// Each method gives a changed copy, which costs nothing: `SHEET.part(16, 0, 16, 16).pixelated()`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Image {
    pub(crate) file: Embedded,
    /// The x, y, width and height of the part to draw, in the file's pixels.
    pub(crate) part: Option<[u32; 4]>,
    pub(crate) flip_x: bool,
    pub(crate) flip_y: bool,
    pub(crate) opacity: u8,
    pub(crate) square_pixels: bool,
    /// The red, green and blue that are not drawn.
    pub(crate) color_key: Option<[u8; 3]>,
    alt_text: Option<&'static str>,
}

impl Image {
    /// Use it as `Image::png(include_bytes!("ball.png"))`.
    #[track_caller]
    pub const fn png(png: &'static [u8]) -> Image {
        Image {
            file: Embedded::new(png),
            part: None,
            flip_x: false,
            flip_y: false,
            opacity: 255,
            square_pixels: false,
            color_key: None,
            alt_text: None,
        }
    }

    /// One picture from a sheet of many. The numbers count the file's own pixels.
    pub const fn part(self, x: u32, y: u32, width: u32, height: u32) -> Image {
        Image { part: Some([x, y, width, height]), ..self }
    }

    /// With left and right swapped.
    pub const fn flipped_x(self) -> Image {
        Image { flip_x: !self.flip_x, ..self }
    }

    /// With top and bottom swapped.
    pub const fn flipped_y(self) -> Image {
        Image { flip_y: !self.flip_y, ..self }
    }

    /// See-through: an `opacity` of 1 changes nothing, and 0 hides it.
    pub const fn faded(self, opacity: f64) -> Image {
        Image { opacity: fade(self.opacity, opacity), ..self }
    }

    /// With every pixel of exactly this colour left out, for a picture on a plain background.
    pub const fn color_key(self, color: Color) -> Image {
        Image { color_key: Some([color.r, color.g, color.b]), ..self }
    }

    /// Stretched with sharp, square pixels, where it would be blurred.
    pub const fn pixelated(self) -> Image {
        Image { square_pixels: true, ..self }
    }

    /// For a picture of English words: those words. In the course's other languages,
    /// `Screen::image` writes their translation instead of the picture.
    pub const fn alt_text(self, words: &'static str) -> Image {
        Image { alt_text: Some(words), ..self }
    }

    pub(crate) fn translation(self) -> Option<String> {
        let words = self.alt_text?;
        Some(translated(words)).filter(|translation| translation != words)
    }

    pub(crate) fn warning(self) -> Option<String> {
        self.file_warning().or_else(|| self.part_warning())
    }

    pub(crate) fn file_warning(self) -> Option<String> {
        self.file.warning("PNG")
    }

    fn part_warning(self) -> Option<String> {
        let ([x, y, part_width, part_height], [width, height]) =
            (self.part?, png::size(self.file.bytes)?);
        let fits = x.saturating_add(part_width) <= width && y.saturating_add(part_height) <= height;
        (!fits).then(|| {
            tr!(
                "a `part` reaches outside the image at {line}, which is {width}×{height} pixels. \
                 Nothing is drawn there. `part` takes x, y, width and height",
                line = self.file.line(),
                width,
                height
            )
        })
    }
}

pub(super) const fn fade(alpha: u8, opacity: f64) -> u8 {
    (alpha as f64 * opacity.clamp(0.0, 1.0) + 0.5) as u8
}
