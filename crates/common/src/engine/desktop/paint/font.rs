//! Measures text and turns it into pixels.

use super::bitmap::Bitmap;
use super::system_fonts::{Variant, font_with};
use crate::engine::desktop::stderr::warn;
use crate::engine::picture::Style;
use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use language::{Language, tr};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, Once};

/// Every graphics card takes a texture this wide.
const WIDEST: usize = 4096;
/// Dragging the window's corner passes through many sizes, and not all are worth keeping.
const MOST_GLYPHS_KEPT: usize = 2000;

/// Regular, and bold. Each is read when it is first used.
static BUILT_IN: [LazyLock<FontRef<'static>>; 2] =
    [LazyLock::new(|| font(dejavu::sans::regular())), LazyLock::new(|| font(dejavu::sans::bold()))];

thread_local! {
    /// A font is slow to ask.
    static LETTERS: RefCell<BTreeMap<(char, Variant), Letter>> = RefCell::default();
}

fn font(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the built-in font is sound")
}

/// A letter in the font that will draw it.
#[derive(Clone, Copy)]
struct Letter {
    font: &'static FontRef<'static>,
    id: GlyphId,
    /// The size at which its font matches the built-in font at size 1.
    scale: f32,
    /// How far it moves the pen, in the built-in font's units.
    advance: f32,
}

impl Letter {
    fn of(letter: char, variant: Variant) -> Letter {
        LETTERS.with_borrow_mut(|known| {
            *known.entry((letter, variant)).or_insert_with(|| Letter::find(letter, variant))
        })
    }

    fn find(letter: char, variant: Variant) -> Letter {
        let built_in = &*BUILT_IN[usize::from(variant.bold)];
        let is_lacking = built_in.glyph_id(letter).0 == 0;
        let font = is_lacking.then(|| font_with(letter, variant)).flatten().unwrap_or(built_in);
        let id = font.glyph_id(letter);
        let em = |font: &FontRef| font.units_per_em().unwrap_or(font.height_unscaled());
        let units = em(built_in) / em(font);
        let scale = units * font.height_unscaled() / built_in.height_unscaled();
        Letter { font, id, scale, advance: units * font.h_advance_unscaled(id) }
    }

    fn is_a_box(self) -> bool {
        self.id.0 == 0
    }
}

/// A control character, such as a stray `\r`, takes no room.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_control())
}

/// Whether the built-in font and this computer's fonts have all of `text` between them.
fn can_draw(text: &str) -> bool {
    let variant = Variant::of(text, false);
    !visible(text).any(|letter| Letter::of(letter, variant).is_a_box())
}

/// Goes back to English, and says why, if Chinese would be drawn as boxes.
pub fn fall_back_to_english() {
    if Language::current() == Language::Chinese && !can_draw(language::CHINESE_SAMPLE) {
        Language::English.speak();
        warn(language::NO_CHINESE_FONT.into());
    }
}

pub fn text_width(text: &str, style: Style) -> f64 {
    let variant = Variant::of(text, style.bold);
    let scale = BUILT_IN[usize::from(style.bold)].as_scaled(style.size as f32).h_scale_factor();
    visible(text).map(|letter| f64::from(scale * Letter::of(letter, variant).advance)).sum()
}

struct Glyph {
    advance: f32,
    /// The x, y and strength of each inked pixel.
    ink: Vec<(i32, i32, u8)>,
    /// The x, y and colour of each pixel of an emoji, which has a picture instead of an outline.
    picture: Vec<(i32, i32, [u8; 4])>,
}

/// The letters drawn so far, by letter, height and variant.
#[derive(Default)]
pub struct Glyphs(HashMap<(char, u32, Variant), Glyph>);

impl Glyphs {
    /// Text in the colour of `style`, on a clear background.
    pub fn render(&mut self, text: &str, height: u32, style: Style) -> Bitmap {
        if self.0.len() > MOST_GLYPHS_KEPT {
            self.0.clear();
        }
        let variant = Variant::of(text, style.bold);
        let (style, (red, green, blue)) =
            (Style { size: height.into(), ..style }, style.color.rgb());
        let width = (text_width(text, style).ceil() as usize + 1).min(WIDEST);
        let mut pixels = vec![[red, green, blue, 0]; width * height as usize];
        let mut pen = 0.0_f32;
        for letter in visible(text) {
            let glyph = self.0.entry((letter, height, variant));
            let glyph = glyph.or_insert_with(|| draw_glyph(letter, height, variant));
            let left = pen.round() as i32;
            let index = |x: i32, y: i32| {
                let is_inside =
                    0 <= left + x && left + x < width as i32 && 0 <= y && y < height as i32;
                is_inside.then(|| y as usize * width + (left + x) as usize)
            };
            for &(x, y, ink) in &glyph.ink {
                if let Some(index) = index(x, y) {
                    pixels[index][3] = pixels[index][3].saturating_add(ink);
                }
            }
            for &(x, y, color) in &glyph.picture {
                if let Some(index) = index(x, y) {
                    pixels[index] = color;
                }
            }
            pen += glyph.advance;
        }
        Bitmap { width: width as u32, height, pixels }
    }
}

fn draw_glyph(character: char, height: u32, variant: Variant) -> Glyph {
    let letter = Letter::of(character, variant);
    if letter.is_a_box() {
        warn_of_box(character);
    }
    let built_in = BUILT_IN[usize::from(variant.bold)].as_scaled(height as f32);
    let baseline = (0.0, built_in.ascent().round());
    let glyph = letter.id.with_scale_and_position(letter.scale * height as f32, baseline);
    let mut ink = Vec::new();
    if let Some(outline) = letter.font.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            if cover > 0.004 {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                ink.push((x, y, (cover * 255.0) as u8));
            }
        });
    }
    let advance = built_in.h_scale_factor() * letter.advance;
    let picture = if ink.is_empty() { draw_emoji(letter, advance as u32, height) } else { None };
    Glyph { advance, ink, picture: picture.unwrap_or_default() }
}

/// The letter's picture, as large as fits in its room.
fn draw_emoji(letter: Letter, width: u32, height: u32) -> Option<Vec<(i32, i32, [u8; 4])>> {
    let png = letter.font.glyph_raster_image2(letter.id, u16::MAX)?.data;
    let bitmap = Bitmap::decode(png).ok()?;
    let width = width.min(height * bitmap.width / bitmap.height);
    let size = (width, width * bitmap.height / bitmap.width);
    let top = (height - size.1) / 2;
    let places = (0..size.1).flat_map(|y| (0..width).map(move |x| (x, y)));
    Some(
        places
            .map(|(x, y)| (x as i32, (top + y) as i32, bitmap.scaled_pixel((x, y), size)))
            .collect(),
    )
}

/// Only the first such letter is named: a sentence may have dozens.
fn warn_of_box(letter: char) {
    static WARNING: Once = Once::new();
    let code = format!("U+{:04X}", u32::from(letter));
    WARNING.call_once(|| {
        warn(tr!("no font on this computer can draw `{letter}` ({code}), so it is shown as a box. \
                  For Chinese, Japanese or Korean, install Noto Sans CJK. For an emoji, Noto Color Emoji", letter, code));
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    #[test]
    fn a_letter_that_no_font_has_is_known_to_be_missing() {
        assert!(can_draw("v² ← é\r"));
        assert!(!can_draw("a\u{10ffff}"));
    }

    #[test]
    #[ignore = "needs the Noto Color Emoji font"]
    fn an_emoji_keeps_its_own_colours() {
        assert!(can_draw("🚀⭐️"));
        let star = Glyphs::default().render("⭐", 40, Style::new(40.0, Color::BLUE));
        let [red, green, blue, alpha] = star.pixels[star.width as usize * 20 + 20];
        assert!(red > 200 && green > 150 && blue < 150 && alpha == 255, "{red} {green} {blue}");
    }

    #[test]
    #[ignore = "needs the Noto CJK fonts"]
    fn chinese_characters_are_square_and_fill_their_measured_width() {
        assert!(can_draw("得分：あ　한"));
        let width = text_width("国国", Style::new(100.0, Color::WHITE));
        assert!((width - 2.0 * 85.9).abs() < 0.1, "{width}");
        let bitmap = Glyphs::default().render("国国", 100, Style::new(100.0, Color::WHITE));
        let inked = bitmap.pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
        let last = inked.map(|(index, _)| index % bitmap.width as usize).max().unwrap();
        assert!((160..171).contains(&last), "{last}");
    }
}
