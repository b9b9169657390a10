//! `cargo course serve`.

use classroom::serve;

fn main() -> std::process::ExitCode {
    course::cli::main(&[(serve::definition, serve::run)])
}
