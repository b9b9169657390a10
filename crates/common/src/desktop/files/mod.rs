//! The files that a lesson reads and writes. Their formats are in `docs/reference.md`.

#[path = "../../../disk.rs"]
mod disk;
mod high_score;
mod output;
mod screenshot;
mod text_files;
mod trace_file;

pub use high_score::HighScoreFile;
pub use output::{Output, save_numbered};
pub use screenshot::{Gif, png};
pub use text_files::{load_replay, read_text, replay_text, save_replay};
pub use trace_file::TraceFile;
