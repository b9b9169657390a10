//! The window, the clock and the loop that every lesson runs on. The motion is never in here.
//!
//! A lesson is a value that implements [`Lesson`], and its `main` calls [`run`]:
//!
//! ```no_run
//! use common::{Color, Frame, Lesson, Rect, Screen};
//!
//! #[derive(Clone)]
//! struct Game {
//!     x: f64,
//! }
//!
//! impl Lesson for Game {
//!     fn new(_frame: &Frame) -> Self {
//!         Game { x: 0.0 }
//!     }
//!
//!     fn update(&mut self, frame: &Frame) {
//!         self.x += 100.0 * frame.dt;
//!     }
//!
//!     fn draw(&self, screen: &mut Screen) {
//!         screen.fill(Rect::new(self.x as i32, 200, 30, 30), Color::YELLOW);
//!     }
//! }
//!
//! common::run::<Game>();
//! ```
//!
//! The files beside this one are meant to be read, and so is `desktop/game_loop.rs`. The folders
//! hold the machinery behind them. Each group of modules below uses only the groups before it.

// What only the desktop needs is unused in the browser.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(test, allow(clippy::upper_case_acronyms, clippy::wrong_self_convention))]
mod sdl_shims;

mod keyboard;
mod picture;

pub mod angles;
mod clock;
mod frame;
mod input;
mod lesson;
pub mod rects;
mod screen;
mod settings;
mod sound;

mod runtime;

mod timeline;

mod lab;

mod session;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop::main as host;
#[cfg(target_arch = "wasm32")]
use web::main as host;

pub use frame::{Frame, Random};
pub use glam::DVec2;
pub use keyboard::MouseButton;
pub use lesson::{Body, Lesson, Units};
pub use picture::Image;
pub use rand::RngExt;
pub use runtime::Simulation;
pub use screen::Screen;
#[cfg(target_arch = "wasm32")]
pub use sdl_shims::{Color, Rect, Scancode};
#[cfg(not(target_arch = "wasm32"))]
pub use sdl2::{keyboard::Scancode, pixels::Color, rect::Rect};
pub use settings::Setting;
pub use sound::Sound;

/// Reads the command line and runs the lesson until it is closed.
///
/// If anything goes wrong, this prints one message and ends the process with status 1 or 2.
pub fn run<L: Lesson>() {
    start(runtime::Blueprint::of::<L>());
}

fn start(blueprint: &'static runtime::Blueprint) {
    if !runtime::collect_for_race(blueprint) {
        host(timeline::Programs::solo(blueprint));
    }
}

/// For the sandbox's `println!`, since a page has no terminal, and no promise to any other code.
#[doc(hidden)]
#[cfg(target_arch = "wasm32")]
pub use web::print as print_to_page;

/// For the crates that `cargo course race` writes, and no promise to any other. Each side is a
/// name, its own settings, and its `main`.
#[doc(hidden)]
pub fn race(sides: [(&'static str, &'static str, fn()); 2]) {
    let [follower, leader] =
        sides.map(|side| runtime::RaceSide::of(side).expect("`main` calls `run`"));
    host(timeline::Programs { leader, follower: Some(follower) });
}
