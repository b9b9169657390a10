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
//! The files beside this one are meant to be read: start with `game_loop.rs`. The folder `engine`
//! holds the machinery behind them.

// What only the desktop needs is unused in the browser.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub mod angles;
mod body;
mod clock;
mod engine;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
mod game_loop;
mod input;
mod lesson;
pub mod rects;
mod screen;
mod settings;
mod sound;
mod value;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
use engine::desktop::main as host;
#[cfg(target_arch = "wasm32")]
use engine::web::main as host;
use engine::{runtime, timeline};

pub use body::Body;
pub use engine::keyboard::MouseButton;
pub use engine::picture::Image;
pub use engine::runtime::Simulation;
#[cfg(target_arch = "wasm32")]
pub use engine::sdl_shims::{Color, Rect, Scancode};
pub use frame::{Frame, Random};
pub use glam::DVec2;
pub use lesson::{Lesson, Units};
pub use rand::RngExt;
pub use screen::Screen;
#[cfg(not(target_arch = "wasm32"))]
pub use sdl2::{keyboard::Scancode, pixels::Color, rect::Rect};
pub use settings::Setting;
pub use sound::Sound;
pub use value::Value;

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
pub use engine::web::print as print_to_page;

/// For the crates that `cargo course race` writes, and no promise to any other. Each side is a
/// name, its own settings, and its `main`.
#[doc(hidden)]
pub fn race(sides: [(&'static str, &'static str, fn()); 2]) {
    let [follower, leader] =
        sides.map(|side| runtime::RaceSide::of(side).expect("`main` calls `run`"));
    host(timeline::Programs { leader, follower: Some(follower) });
}
