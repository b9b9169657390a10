//! How text looks, and how much room it takes.

use crate::{Color, DVec2};
use std::sync::OnceLock;

/// Tab stops are this many times the height of the text apart.
const TAB_IN_HEIGHTS: f64 = 4.0;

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

impl Align {
    /// How much of a line's width is to the left of its place.
    pub fn share(self) -> f64 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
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

    /// The pieces of `text` between its line breaks and tabs, each with its place from the start.
    pub fn lay_out(self, text: &str) -> Vec<(&str, DVec2, Style)> {
        let mut pieces = Vec::new();
        for (row, line) in text.lines().enumerate() {
            let y = row as f64 * self.size;
            if line.contains('\t') {
                let cells = self.cells(line).into_iter();
                let style = self.aligned(Align::Left);
                pieces.extend(cells.map(|(cell, x)| (cell, DVec2::new(x, y), style)));
            } else {
                pieces.push((line, DVec2::new(0.0, y), self));
            }
        }
        pieces
    }

    /// The pieces of `line` between its tabs, each with the x of its left edge.
    fn cells(self, line: &str) -> Vec<(&str, f64)> {
        let between_stops = TAB_IN_HEIGHTS * self.size;
        let (mut cells, mut start, mut end) = (Vec::new(), 0.0, 0.0);
        for cell in line.split('\t') {
            cells.push((cell, start));
            end = start + self.width(cell);
            start = ((end / between_stops).floor() + 1.0) * between_stops;
        }
        cells.into_iter().map(|(cell, x)| (cell, x - end * self.align.share())).collect()
    }

    /// `text` as lines no wider than `width`, broken at spaces where there are any.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for letter in text.chars() {
            let advance = self.width(letter.encode_utf8(&mut [0; 4]));
            if used + advance > width {
                let rest = line.split_off(place_to_break(&line, letter));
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

/// Where a full line ends, if `next` does not fit: after a space, or before a Chinese letter.
fn place_to_break(line: &str, next: char) -> usize {
    let is_chinese = |letter| ('\u{4e00}'..='\u{9fff}').contains(&letter);
    let place = line.rfind(' ').map(|space| space + 1).max(line.rfind(is_chinese));
    place.filter(|&place| place > 0 && !is_chinese(next)).unwrap_or(line.len())
}

#[cfg(test)]
mod tests {
    use super::place_to_break;

    #[test]
    fn a_line_breaks_neither_in_a_number_nor_before_chinese_punctuation() {
        let kept = |line: &'static str, next| &line[..place_to_break(line, next)];
        assert_eq!(kept("Default: 21", '0'), "Default: ");
        assert_eq!(kept("默认值 21", '0'), "默认值 ");
        assert_eq!(kept("按 P 暂停", '。'), "按 P 暂");
        assert_eq!(kept("按 P 暂", '停'), "按 P 暂");
    }
}
