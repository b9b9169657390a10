//! What the player can ask of a session, and the keys that ask it in every lesson.

use crate::Scancode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Quit,
    Restart,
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
    /// Give the setting with this index a value.
    Set(usize, f64),
    /// The same, for a setting that is the rival's own in a race.
    #[allow(dead_code)]
    SetRival(usize, f64),
}

pub const KEY_HELP: &[(&str, &str)] = &[
    ("Esc", "quit"),
    ("R", "start again, keeping the settings"),
    ("Tab", "open or close the lab"),
    ("P", "pause"),
    (". and ,", "one frame on, one frame back"),
    ("[ and ]", "slower, faster"),
    ("F3", "position, velocity, acceleration and centre lines"),
    ("F11", "full screen"),
    ("F12", "save a screenshot and a replay"),
    ("M", "mute"),
];

pub const LAB_KEY_HELP: &[(&str, &str)] = &[
    ("1 to 5", "show or hide the path, arrows, boxes, numbers, plots"),
    ("6 and 7", "plot x or y, and a shorter or longer time"),
    ("PgUp, PgDn", "choose a setting"),
    ("- and =", "lower it, raise it"),
    ("0", "put it back to its default"),
    ("Home, End", "go to the first frame, the last"),
];

impl Command {
    /// Whether holding its key gives it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Command::StepOn | Command::StepBack)
    }

    pub fn for_key(key: Scancode) -> Option<Command> {
        Some(match key {
            Scancode::Escape => Command::Quit,
            Scancode::R => Command::Restart,
            Scancode::F3 => Command::Debug,
            Scancode::F12 => Command::Save,
            Scancode::M => Command::Mute,
            Scancode::Tab => Command::Lab,
            Scancode::P => Command::Pause,
            Scancode::Period => Command::StepOn,
            Scancode::Comma => Command::StepBack,
            Scancode::LeftBracket => Command::Speed(-1),
            Scancode::RightBracket => Command::Speed(1),
            _ => return None,
        })
    }
}
