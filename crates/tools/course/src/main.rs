//! The program behind `cargo course`.

use course::commands;
use std::process::ExitCode;

fn main() -> ExitCode {
    commands::main(commands::run)
}
