//! What the judge asks of a program, wherever that runs, and the words for how a replay went.

use super::measure::Trace;
use anyhow::Result;
use language::tr;

/// How much is shown of what a program printed before it stopped.
const LAST_LINES: usize = 5;
const LONGEST_LINE: usize = 300;

/// Each setting's name and default.
pub type Defaults = Vec<(String, f64)>;

/// A built program: an executable, or a module in the sandbox. An error is a fault of the machine,
/// and not of the program.
pub trait Playable {
    fn play(&self, replay: &str) -> Result<Outcome>;

    /// There are none if it cannot play even one frame.
    fn defaults(&self) -> Result<Option<Defaults>>;

    /// Whether `--set` may give this setting this value.
    fn takes(&self, name: &str, value: f64) -> Result<bool>;
}

/// Each text is a whole message for the student.
pub enum Outcome {
    /// With the settings that the replay sets and the program lacks.
    Ended {
        trace: Trace,
        unknown_settings: Vec<String>,
    },
    /// With the last frame that it completed.
    Panicked(String, usize),
    Hung(String),
    /// It does not allow a value that the replay sets.
    BadSetting(String),
    /// It ended early in some other way, which may be the machine's fault.
    Stopped(String),
}

impl Outcome {
    pub fn ended(trace: Result<Trace>, unknown_settings: Vec<String>) -> Outcome {
        match trace {
            Ok(trace) => Outcome::Ended { trace, unknown_settings },
            Err(why) => Outcome::Stopped(tr!("Its trace cannot be used: {why}", why)),
        }
    }

    pub fn panicked(frames: usize, location: &str, message: &str) -> Outcome {
        let what = tr!("It panicked after {frames} frames, at {location}:", frames, location);
        Outcome::Panicked(format!("{what}\n{}", last_lines(message)), frames)
    }

    pub fn panicked_outside_the_game(said: &str) -> Outcome {
        Outcome::Panicked(tr!("It panicked outside the game:\n{said}", said = last_lines(said)), 0)
    }

    pub fn hung() -> Outcome {
        Outcome::Hung(tr!(
            "It was still running when its time was up. Look for a loop that never ends."
        ))
    }

    pub fn bad_setting(why: &str) -> Outcome {
        Outcome::BadSetting(tr!("It could not start: {why}", why))
    }

    pub fn stopped(why: &str) -> Outcome {
        Outcome::Stopped(tr!("It stopped: {why}", why))
    }

    pub fn without_a_trace() -> Outcome {
        Outcome::Stopped(tr!(
            "It wrote no trace. `main` must call `common::run`, and the game must not call `exit`."
        ))
    }
}

pub(super) fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().collect();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter();
    last.map(|line| line.chars().take(LONGEST_LINE).collect()).collect::<Vec<String>>().join("\n")
}
