//! How text looks, and how much room it takes.

use crate::Color;
use std::sync::OnceLock;

/// Only the painter has the fonts, so it is asked for widths.
static MEASURE: OnceLock<fn(&str, Style) -> f64> = OnceLock::new();

/// The painter calls this once, before any picture is laid out.
pub fn measure_text_with(measure: fn(&str, Style) -> f64) {
    MEASURE.get_or_init(|| measure);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The height of a line.
    pub size: f64,
    pub color: Color,
    pub bold: bool,
    pub align: Align,
}

impl Style {
    pub const fn new(size: f64, color: Color) -> Style {
        Style { size, color, bold: false, align: Align::Left }
    }

    pub const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub const fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub const fn colored(self, color: Color) -> Style {
        Style { color, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        MEASURE.get().expect("a painter has said how to measure text")(text, self)
    }

    /// This style, made smaller if `text` would be wider than `width`.
    pub fn squeezed(self, text: &str, width: f64) -> Style {
        Style { size: (self.size * (width / self.width(text)).min(1.0)).floor(), ..self }
    }

    /// `text` as lines no wider than `width`, broken at spaces where there are any.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for letter in text.chars() {
            let advance = self.width(letter.encode_utf8(&mut [0; 4]));
            if used + advance > width {
                let rest = line.split_off(line.rfind(' ').map_or(line.len(), |space| space + 1));
                used = self.width(&rest);
                lines.push(std::mem::replace(&mut line, rest));
            }
            line.push(letter);
            used += advance;
        }
        lines.push(line);
        lines
    }
}
