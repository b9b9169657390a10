//! A run that can be rewound and changed. Nothing here knows of paths or of the screen.
//!
//! The truth is the replay: the seed, and every key and setting from frame 1. The game at any
//! frame is found by playing that replay, and snapshots only give the playing a head start.

mod history;
mod lineup;
mod playback;
mod recording;
mod repeats;
mod replay;
mod replay_reader;
mod replay_writer;
mod retime;
mod rival;
mod snapshots;
pub mod trace;

pub use history::Timeline;
pub use lineup::{Fitted, Lineup};
pub use playback::{Playback, Sample};
pub use recording::Recording;
pub use repeats::RepeatCheck;
pub use replay::{MOST_FRAMES, Replay};
pub use rival::{Rival, RivalPlan};
