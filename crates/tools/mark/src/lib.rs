//! The table of marks, for `cargo course mark` and for the classroom.

pub mod notes;
pub mod spreadsheet;
