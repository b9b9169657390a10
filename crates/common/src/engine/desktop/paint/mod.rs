//! Hands a view to SDL, for a window or for a screenshot.

mod bitmap;
mod dirty_rect;
mod font;
mod offscreen;
mod painter;
mod rasteriser;
mod shape_buffer;
mod system_fonts;
#[cfg(test)]
mod tests;
mod textures;

pub use font::{fall_back_to_english, text_width};
pub use offscreen::{Offscreen, RgbImage};
pub use painter::Painter;
