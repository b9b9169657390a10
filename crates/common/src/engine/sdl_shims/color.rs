//! A colour.

/// Red, green, blue, and how solid it is, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

#[allow(non_snake_case, reason = "these are SDL's names")]
impl Color {
    pub const BLACK: Color = Color::RGB(0, 0, 0);
    pub const BLUE: Color = Color::RGB(0, 0, 255);
    pub const CYAN: Color = Color::RGB(0, 255, 255);
    pub const GRAY: Color = Color::GREY;
    pub const GREEN: Color = Color::RGB(0, 255, 0);
    pub const GREY: Color = Color::RGB(128, 128, 128);
    pub const MAGENTA: Color = Color::RGB(255, 0, 255);
    pub const RED: Color = Color::RGB(255, 0, 0);
    pub const WHITE: Color = Color::RGB(255, 255, 255);
    pub const YELLOW: Color = Color::RGB(255, 255, 0);

    pub const fn RGB(r: u8, g: u8, b: u8) -> Color {
        Color::RGBA(r, g, b, u8::MAX)
    }

    pub const fn RGBA(r: u8, g: u8, b: u8, a: u8) -> Color {
        Color { r, g, b, a }
    }
}
