//! What a session asks its host to do.

use crate::engine::picture::View;
use crate::sound::Sound;

#[derive(Debug, PartialEq)]
pub enum Request {
    /// F12: save this picture, and the recording.
    Save(View),
    /// This score is the best so far, in a run that counts.
    KeepScore(u32),
    /// Put this where a programmer will see it. The window shows it already.
    Warn(String),
}

/// What should be heard.
#[derive(Debug, Default, PartialEq)]
pub struct Audio {
    /// The sounds made since the host last asked.
    pub sounds: Vec<Sound>,
    /// What should be playing over and over.
    pub music: Option<Sound>,
    /// The run has started again or jumped, so all that was playing belongs to another moment.
    pub cut: bool,
    pub paused: bool,
    pub muted: bool,
}
