//! The keys that are the same in every lesson.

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
    /// One frame on (1) or back (-1).
    Step(i64),
    /// Faster (1) or slower (-1).
    Speed(i32),
    /// Go to a frame, or as near to it as there is.
    Seek(u64),
    /// Give the setting with this index a value.
    Set(usize, f64),
}

pub const KEY_HELP: &[(&str, &str)] = &[
    ("Esc", "quit"),
    ("R", "start again, keeping the settings"),
    ("Tab", "open or shut the lab"),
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
    pub fn for_key(key: Scancode) -> Option<Command> {
        Some(match key {
            Scancode::Escape => Command::Quit,
            Scancode::R => Command::Restart,
            Scancode::F3 => Command::Debug,
            Scancode::F12 => Command::Save,
            Scancode::M => Command::Mute,
            Scancode::Tab => Command::Lab,
            Scancode::P => Command::Pause,
            Scancode::Period => Command::Step(1),
            Scancode::Comma => Command::Step(-1),
            Scancode::LeftBracket => Command::Speed(-1),
            Scancode::RightBracket => Command::Speed(1),
            _ => return None,
        })
    }
}

/// Whether a key reaches the lesson. It does not if it is a command, or if a replay could not
/// name it: SDL gives some keys no name, and two of them the same one.
pub fn is_recordable(key: Scancode) -> bool {
    let is_command = Command::for_key(key).is_some() || key == Scancode::F11;
    !is_command && Scancode::from_name(key.name()) == Some(key)
}
