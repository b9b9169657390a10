//! What a class handed in, in whatever shape it came. Nothing here runs any of it.

mod class;
mod contents;
mod crates;
mod entry;
mod item;
mod layout;
mod limits;
mod listing;
mod student;
mod uploads;
mod zip_names;

pub use class::students;
pub use contents::{Contents, skipped};
pub use crates::{HandedCrate, find as crates_in};
pub use item::is_the_disk;
pub use limits::check_crate_count;
pub use student::Student;
