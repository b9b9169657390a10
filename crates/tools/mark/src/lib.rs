//! `cargo course mark`: a table of students by exercises, and feedback for each.
//!
//! `hand_ins` finds the students and their crates. `submission` reads those, and `marker` judges
//! them in the sandbox, or `outside` it if `trust` allows. `spreadsheet`, `feedback` and
//! `games` write it down.

mod command;
mod feedback;
mod games;
mod hand_ins;
mod marker;
mod marks;
pub mod notes;
mod output;
mod outside;
pub mod spreadsheet;
mod submission;
mod trust;

pub use command::{definition, run};
