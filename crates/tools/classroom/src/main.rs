//! `cargo course serve`. `course` defines its command line, and starts this program for it.

use std::process::ExitCode;

fn main() -> ExitCode {
    course::commands::main(|catalog, _, arguments| classroom::serve::run(catalog, arguments))
}
