//! `Rect`, `Point`, `Color` and `Scancode` for the browser, where the `sdl2` crate does not build.
//!
//! They have what `docs/api.md` shows of them, with SDL's quirks too: a game must move
//! the same way in both places. The tests hold them to SDL's own, and so run on the desktop.

mod color;
mod rect;
mod scancode;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
pub mod unwind;

pub use color::Color;
pub use rect::Rect;
pub use scancode::Scancode;
