//! A run that can be rewound and changed. Nothing here knows of paths or of the screen.
//!
//! The truth is the replay: the seed, and every key and setting from frame 1. The game at any
//! frame is found by playing that replay, and snapshots only give the playing a head start.

mod changes;
mod follower;
mod history;
mod origin;
mod playback;
mod programs;
mod recording;
mod repeats;
mod replay;
mod replay_reader;
mod replay_writer;
mod retime;
mod snapshots;
pub mod spreadsheet;
pub mod trace;
mod values;

pub use follower::Follower;
pub use history::Timeline;
pub use playback::{Playback, Sample};
pub use programs::{Fitted, FollowerPlan, Programs};
pub use recording::Recording;
pub use repeats::RepeatCheck;
pub use replay::{MOST_FRAMES, Replay, old_name};
pub use values::{Kind, Reading, Watched, Watcher, key_of};
