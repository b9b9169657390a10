//! `cargo course mark`: a table of students by exercises, and feedback for each.
//!
//! `hand_ins` finds the students and their crates. `submission` reads those, and `marker` judges
//! them in the sandbox, or `outside` it if `trust` allows. `workbook`, `feedback` and
//! `games` write it down.

mod command;
mod feedback;
mod games;
mod hand_ins;
mod marker;
mod marks;
mod output;
mod outside;
mod submission;
mod trust;
mod workbook;

fn main() -> std::process::ExitCode {
    course::cli::main(&[(command::definition, command::run)])
}
