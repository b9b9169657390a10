//! What `common` and the tools both need. The tools cannot use `common`, which needs SDL.

pub mod csv;
#[cfg(feature = "files")]
pub mod replace;
pub mod sdl;
#[cfg(feature = "files")]
pub mod toml;
pub mod watch;
