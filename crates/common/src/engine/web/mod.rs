//! The host in a browser: what `desktop/` is on a computer.
//!
//! The scripts in `common/page` call `exports`, and are called through `imports`. They know nothing of
//! the game or the lab.

mod canvas;
mod controls;
mod exports;
mod font;
mod high_score;
mod images;
mod imports;
mod judging;
mod key_codes;
mod lines;
mod output;
mod painter;
mod panics;
mod player;
mod speaker;
mod touch_buttons;
mod trial;

pub use exports::main;
pub use output::print;
