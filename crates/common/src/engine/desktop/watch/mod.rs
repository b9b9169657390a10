//! The program's side of `cargo course watch`: it hands its run on to the next build of itself.
//!
//! The watcher names a folder in `COURSE_WATCH`, and writes messages to the standard input. The old
//! program leaves its run in that folder, and the new one takes it up.

mod handover;
mod messages;
mod saved_run;

pub use handover::Watch;
