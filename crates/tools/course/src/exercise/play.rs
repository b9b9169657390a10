//! What the judge asks of a program, wherever that runs, and the words for how a replay went.

use super::measure::Trace;
use anyhow::Result;
use language::tr;
use std::ops::RangeInclusive;
use support::toml::Value;

/// How much is shown of what a program printed before it stopped.
const LAST_LINES: usize = 5;
const LONGEST_LINE: usize = 300;

/// A built program: an executable, or a module in the sandbox. An error is a fault of the machine,
/// and not of the program.
pub trait Playable {
    fn play(&self, replay: &str) -> Result<Outcome>;
}

/// One of a program's settings, as its report has it.
pub struct Setting {
    pub name: String,
    pub default: f64,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

impl Setting {
    fn from_table(table: Value) -> Result<Setting> {
        let number = |name| table.needed(name)?.number();
        Ok(Setting {
            name: table.needed("name")?.text()?.into(),
            default: number("default")?,
            range: number("least")?..=number("most")?,
            is_whole: table.needed("whole")?.switch()?,
        })
    }
}

/// Each text is a whole message for the student.
pub enum Outcome {
    Ended {
        trace: Trace,
        settings: Vec<Setting>,
        /// Those that the replay sets and the program lacks.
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
    /// From the text of a program's `--report`, and of its `--trace`. A report may be unreadable.
    pub fn reported(report: &str, trace: &str) -> Option<Outcome> {
        support::toml::read(report, |report| Outcome::from_report(report, trace)).ok()
    }

    fn from_report(report: Value, trace: &str) -> Result<Outcome> {
        let text = |path| report.needed(path).and_then(Value::text).ok();
        if let Some((message, location)) = text("panic.message").zip(text("panic.location")) {
            if text("panic.place") == Some("main") {
                return Ok(Outcome::panicked_outside_the_game(&format!("{location}:\n{message}")));
            }
            let frames = report.needed("frames")?.count()?;
            let what = tr!("It panicked after {frames} frames, at {location}:", frames, location);
            return Ok(Outcome::Panicked(format!("{what}\n{}", last_lines(message)), frames));
        }
        Ok(match (text("bad_setting"), text("error"), Trace::parse(trace)) {
            (Some(why), ..) => Outcome::BadSetting(tr!("It could not start: {why}", why)),
            (_, Some(why), _) => Outcome::stopped(why),
            (.., Err(why)) => Outcome::Stopped(tr!("Its trace cannot be used: {why}", why)),
            (.., Ok(trace)) => Outcome::Ended {
                trace: trace.in_unit(text("length_unit")),
                settings: report.list("setting", Setting::from_table)?,
                unknown_settings: report.list("unknown_settings", |it| Ok(it.text()?.into()))?,
            },
        })
    }

    pub fn panicked_outside_the_game(said: &str) -> Outcome {
        Outcome::Panicked(tr!("It panicked outside the game:\n{said}", said = last_lines(said)), 0)
    }

    pub fn hung() -> Outcome {
        Outcome::Hung(tr!(
            "It was still running when its time was up. Look for a loop that never ends."
        ))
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
