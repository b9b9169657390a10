//! What every program gets from `common`, tested through the programs themselves.

mod any_program;
mod command_line;
mod lab;
mod other_games;
mod outputs;
mod replays;
#[cfg(target_os = "linux")]
mod slow_display;
#[cfg(unix)]
mod stopping;
mod values;
mod warnings;
mod window;

const JUMPY: &str = "jumpy_part4";
const YELLOW: [u8; 3] = [255, 255, 0];
