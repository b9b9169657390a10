//! The lab's colours and text sizes.
//!
//! Position, velocity and acceleration keep their colours everywhere, differ in lightness as well
//! as hue, and always have their name or letter beside them.

use crate::Color;
use crate::picture::Style;

pub const BACKGROUND: Color = Color::RGB(22, 25, 34);
pub const CARD: Color = Color::RGB(38, 43, 57);
pub const RULE: Color = Color::RGB(78, 86, 108);
pub const BRIGHT: Color = Color::RGB(244, 246, 250);
pub const DIM: Color = Color::RGB(182, 189, 204);
pub const OLD: Color = Color::RGB(140, 146, 160);

pub const POSITION: Color = Color::RGB(240, 120, 220);
pub const VELOCITY: Color = Color::RGB(255, 176, 32);
pub const ACCELERATION: Color = Color::RGB(120, 210, 255);

pub const LARGE: Style = Style::new(22.0, BRIGHT);
pub const NORMAL: Style = Style::new(19.0, BRIGHT);
pub const SMALL: Style = Style::new(17.0, DIM);
