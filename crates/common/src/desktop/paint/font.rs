//! Measures text and turns it into pixels.

use super::bitmap::Bitmap;
use crate::Color;
use crate::picture::Style;
use ab_glyph::{Font, FontRef, ScaleFont};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

/// Every graphics card takes a texture this wide.
const WIDEST: usize = 4096;

/// Regular, and bold. Each is read when it is first used.
static FONTS: [LazyLock<FontRef<'static>>; 2] =
    [LazyLock::new(|| font(dejavu::sans::regular())), LazyLock::new(|| font(dejavu::sans::bold()))];

thread_local! {
    /// How far each letter moves the pen, in the font's own units. The font is slow to ask.
    static ADVANCES: RefCell<BTreeMap<(char, bool), f32>> = RefCell::default();
}

fn font(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the built-in font is sound")
}

pub fn text_width(text: &str, style: Style) -> f64 {
    let font = &*FONTS[usize::from(style.bold)];
    let scale = font.as_scaled(style.size as f32).h_scale_factor();
    ADVANCES.with_borrow_mut(|known| {
        let advance = |letter| {
            let ask = || font.h_advance_unscaled(font.glyph_id(letter));
            f64::from(scale * *known.entry((letter, style.bold)).or_insert_with(ask))
        };
        text.chars().map(advance).sum()
    })
}

#[derive(Default)]
struct Glyph {
    advance: f32,
    /// The x, y and strength of each inked pixel.
    ink: Vec<(i32, i32, u8)>,
}

/// The letters drawn so far, by letter, height and boldness.
#[derive(Default)]
pub struct Glyphs(HashMap<(char, u32, bool), Glyph>);

impl Glyphs {
    /// White text on a clear ground.
    pub fn render(&mut self, text: &str, height: u32, bold: bool) -> Bitmap {
        // Dragging the window's corner passes through many sizes.
        if self.0.len() > 2000 {
            self.0.clear();
        }
        let style = Style { bold, ..Style::new(height.into(), Color::WHITE) };
        let width = (style.width(text).ceil() as usize + 1).min(WIDEST);
        let mut pixels = vec![[255_u8, 255, 255, 0]; width * height as usize];
        let mut pen = 0.0_f32;
        for letter in text.chars() {
            let glyph = self.0.entry((letter, height, bold));
            let glyph = glyph.or_insert_with(|| draw_glyph(letter, height, bold));
            let left = pen.round() as i32;
            for &(x, y, ink) in &glyph.ink {
                if 0 <= left + x && left + x < width as i32 && 0 <= y && y < height as i32 {
                    let alpha = &mut pixels[y as usize * width + (left + x) as usize][3];
                    *alpha = alpha.saturating_add(ink);
                }
            }
            pen += glyph.advance;
        }
        Bitmap { width: width as u32, height, pixels }
    }
}

fn draw_glyph(letter: char, height: u32, bold: bool) -> Glyph {
    let font = FONTS[usize::from(bold)].as_scaled(height as f32);
    let mut glyph = font.scaled_glyph(letter);
    glyph.position.y = font.ascent().round();
    let mut drawn = Glyph { advance: font.h_advance(glyph.id), ink: Vec::new() };
    if let Some(outline) = font.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            if cover > 0.004 {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                drawn.ink.push((x, y, (cover * 255.0) as u8));
            }
        });
    }
    drawn
}
