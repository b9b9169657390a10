//! The host on a computer: all round `window.rs` and `game_loop.rs`, such as flags, files and Ctrl-C.

mod app;
mod crash_replay;
mod files;
mod gif_export;
pub mod interrupt;
#[cfg(feature = "bench")]
mod lab_timing;
mod mixer;
mod options;
mod outputs;
pub mod paint;
mod panics;
pub mod placement;
mod play_mode;
mod race_result;
pub mod requests;
mod script;
mod silence;
pub mod speaker;
pub mod stderr;
pub mod watch;

pub use app::main;
