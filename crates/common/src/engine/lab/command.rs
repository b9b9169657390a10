//! What the player can ask of a session, and what the session says of itself.

use crate::engine::keyboard::Keys;

/// The speeds are 2 to the power of these: from 1/8 to 4 times.
pub const SLOWEST: i32 = -3;
pub const FASTEST: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Quit,
    Restart,
    /// Bring back a recording that was replaced.
    Undo,
    Debug,
    Save,
    Mute,
    Lab,
    Pause,
    StepOn,
    StepBack,
    /// Faster (1) or slower (-1).
    Speed(i32),
    /// Go to a frame, or as near to it as there is.
    Seek(u64),
    /// Go to the frame on which the selected value last changed, or will next change.
    PreviousChange,
    NextChange,
    /// Give the setting with this index a value.
    Set(usize, f64),
    /// The same, for a setting that is the follower's own in a race.
    SetFollower(usize, f64),
}

impl Command {
    /// Whether holding its key gives it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Command::StepOn | Command::StepBack)
    }
}

/// What the session is doing, for the lab to show.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub paused: bool,
    /// A power of two.
    pub speed: i32,
    pub muted: bool,
    pub high_score: u32,
    pub can_undo: bool,
    /// The keys that are the game's, or the page's, and so do nothing else.
    pub taken_keys: Keys,
}

impl Status {
    pub(super) fn speed_text(self) -> String {
        match self.speed {
            power @ 0.. => format!("{}×", 1 << power),
            power => format!("1/{}×", 1 << -power),
        }
    }
}
