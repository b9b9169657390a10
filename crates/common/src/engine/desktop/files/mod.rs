//! The files that a lesson reads and writes. Their formats are in `docs/reference.md`.

mod high_score;
mod numbered;
mod screenshot;
mod text_files;
mod trace_file;

pub use high_score::HighScoreFile;
pub use numbered::save_numbered;
pub use screenshot::{Gif, png};
pub use text_files::{read_text, replay_text, save_replay};
pub use trace_file::TraceFile;
