//! Hands a view to SDL, for a window or for a screenshot.

mod bitmap;
mod coverage;
mod font;
mod painter;
mod photo;
mod sheet;
mod system_fonts;
#[cfg(test)]
mod tests;
mod textures;

pub use font::{speak_what_can_be_drawn, text_width};
pub use painter::Painter;
pub use photo::{Photo, photograph};
