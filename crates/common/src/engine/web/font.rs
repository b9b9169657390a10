//! The sizes of text. The page holds part of DejaVu Sans, which is the desktop's font.

use super::imports;
use crate::engine::picture::Style;
use std::cell::RefCell;

/// In the font's own units. A style's size is the height of a line, and a browser's is the em.
const EM: f64 = 2048.0;
const ASCENT: f64 = 1901.0;
const LINE: f64 = 2384.0;

thread_local! {
    /// The width of each letter in ems, by its code: regular, and bold. The browser is slow to ask.
    static WIDTHS: RefCell<[Vec<Option<f32>>; 2]> = RefCell::default();
}

pub fn em(line_height: f64) -> f64 {
    line_height * EM / LINE
}

/// From the top of a line to its baseline.
pub fn ascent(line_height: f64) -> f64 {
    line_height * ASCENT / LINE
}

/// A Chinese letter is one em wide. The box that stands for a missing one is not.
pub fn has_chinese() -> bool {
    let is_square = |letter: char| (imports::letter_width(letter.into(), false) - 1.0).abs() < 0.01;
    language::CHINESE_SAMPLE.chars().all(is_square)
}

pub fn width(text: &str, style: Style) -> f64 {
    let ems: f64 = WIDTHS.with_borrow_mut(|fonts| {
        let known = &mut fonts[usize::from(style.bold)];
        let width = |letter: char| {
            if known.len() <= letter as usize {
                known.resize(letter as usize + 1, None);
            }
            let ask = || imports::letter_width(letter.into(), style.bold) as f32;
            f64::from(*known[letter as usize].get_or_insert_with(ask))
        };
        text.chars().map(width).sum()
    });
    ems * em(style.size)
}
