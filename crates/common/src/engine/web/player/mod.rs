//! A session in a page: the browser's game loop, from a link to a panic or the end.

mod actions;
mod frame_rate;
mod links;
mod playing;
mod starting;
mod state;

pub use state::Player;
