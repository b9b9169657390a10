//! The machinery behind the files at the top of `src`. No student needs to read it.
//!
//! Each group below uses only the groups before it. `docs/architecture.md` describes them.

#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(test, allow(clippy::upper_case_acronyms, clippy::wrong_self_convention))]
pub mod sdl_shims;

pub mod keyboard;
pub mod picture;

pub mod runtime;

pub mod timeline;

pub mod lab;

pub mod session;

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod web;
