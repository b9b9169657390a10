//! The lab: all that is drawn over and around the game, and its keys and mouse.
//!
//! It reads the timeline and never changes it. What it wants changed, it returns as a `Command`.
//! `state` is the lab itself, `controls` works it, and `view` draws it from the other files' parts.

mod arrows;
mod axes;
mod boxes;
mod buttons;
mod choices;
mod command;
mod controls;
mod dots;
mod ghost;
mod grid;
mod heights;
mod hint_bar;
mod keys;
mod layout;
mod notices;
mod numbers;
mod path;
mod plots;
mod race;
mod ruler;
mod sliders;
mod stage;
mod state;
pub mod theme;
mod time_bar;
mod track;
mod ui;
mod units;
mod view;
mod viewport;

pub use command::{Command, Status};
pub use keys::{key_help, lab_key_help};
pub use race::Games;
pub use state::Lab;
