//! The lab: all that is drawn over and around the game, and its keys and mouse.
//!
//! It reads the timeline and never changes it. What it wants changed, it returns as a `Command`.
//! `state` is the lab itself, `controls` works it, `update` keeps it up to date, and `view` draws it
//! from the other files' parts.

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
mod look;
mod notices;
mod numbers;
mod old_paths;
mod panel;
mod path;
mod plots;
mod race;
mod ruler;
mod series;
mod slider;
mod slider_list;
mod stage;
mod state;
pub mod theme;
mod time_bar;
mod track;
mod typing;
mod ui;
mod units;
mod update;
mod value_list;
mod view;
mod viewport;

pub use choices::Choices;
pub use command::{Command, FASTEST, SLOWEST, Status};
pub use keys::{UNDO_KEY, is_spare_in_use, key_help, lab_key_help};
pub use look::Look;
pub use old_paths::OldPaths;
pub use path::series_around_now;
pub use race::Games;
pub use series::Series;
pub use state::Lab;
