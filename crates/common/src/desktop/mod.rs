//! The host on a computer: flags, a window, a speaker, files and Ctrl-C.

mod errands;
mod files;
mod film;
mod game_loop;
mod interrupt;
#[cfg(feature = "bench")]
mod lab_timing;
mod mixer;
mod options;
mod outputs;
mod paint;
mod panics;
mod playing;
mod race_result;
mod report;
mod rescue;
mod run;
mod script;
mod speaker;
mod stderr;
mod watch;
mod window;

#[cfg(test)]
pub use paint::text_width;
pub use run::main;
