//! The host on a computer: flags, a window, a speaker, files and Ctrl-C.

mod app;
mod crash_replay;
mod files;
mod game_loop;
mod gif_export;
mod interrupt;
#[cfg(feature = "bench")]
mod lab_timing;
mod mixer;
mod options;
mod outputs;
mod paint;
mod panics;
mod play_mode;
mod race_result;
mod report;
mod requests;
mod script;
mod silence;
mod speaker;
mod stderr;
mod watch;
mod window;

pub use app::main;
#[cfg(test)]
pub use paint::text_width;
