//! A small `common`: a window, a clock, keys and settings.

mod clock;
mod frame;
mod game_loop;
mod lesson;
mod screen;
mod settings;

pub use glam::DVec2;
pub use sdl2::{keyboard::Scancode, pixels::Color, rect::Rect};
pub use {frame::Frame, lesson::Body, lesson::Lesson, screen::Screen, settings::Setting};

/// Plays a game until its window is closed, or says why it cannot.
pub fn run<L: Lesson>() {
    if let Err(error) = game_loop::play::<L>() {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}
