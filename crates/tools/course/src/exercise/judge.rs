//! Plays an exercise's replays into a program, and gives the verdict.

use super::Exercise;
use super::check::{Check, Miss};
use super::play::{Outcome, Playable};
use anyhow::Result;
use language::{tr, translated};

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It needs more than the sandbox allows, and was not trusted with that.
    NotRun,
    DoesNotCompile,
    Hangs,
    Panics,
    Fail,
    Pass,
}

impl Verdict {
    /// As the marks have it, in every language.
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Panics => "panics",
            Verdict::Hangs => "hangs",
            Verdict::DoesNotCompile => "does not compile",
            Verdict::NotRun => "not run",
        }
    }
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// All that a student is told about it.
    pub why: String,
    /// The unmet expectation in English, or what a setting should be. Students who share it are
    /// stuck on the same thing.
    pub expected: Option<String>,
    /// What was found instead of what was expected, if that is the reason.
    pub found: Option<String>,
    pub moment: Option<Moment>,
}

impl Judgement {
    pub fn plain(verdict: Verdict, why: String) -> Judgement {
        Judgement { verdict, why, expected: None, found: None, moment: None }
    }
}

/// Where to look in the lab.
#[derive(Clone)]
pub struct Moment {
    /// The index of the exercise's check.
    pub check: usize,
    pub frame: usize,
}

/// What went wrong in one check.
struct Fault {
    verdict: Verdict,
    what: String,
    miss: Option<Miss>,
    frame: usize,
}

impl Fault {
    fn new(verdict: Verdict, what: String, frame: usize) -> Fault {
        Fault { verdict, what, miss: None, frame }
    }
}

/// The one judge of replays, on the desktop and in the sandbox. It stops at the first thing that is
/// wrong. An error is a fault of the machine, not of the program.
pub fn judge_program(program: &dyn Playable, exercise: &Exercise) -> Result<Judgement> {
    let played = first_failed_check(program, exercise)?;
    if played.verdict < Verdict::Fail {
        return Ok(played);
    }
    // A wrong setting comes first, since it is the likely cause of any failed check.
    let Some((wanted, fault)) = first_wrong_setting(program, exercise)? else { return Ok(played) };
    let found = fault.lines().next().map(String::from);
    let why = format!("{fault}\n\n{}", played.why).trim_end().into();
    Ok(Judgement {
        verdict: Verdict::Fail,
        why,
        expected: Some(wanted),
        found,
        moment: played.moment,
    })
}

fn first_failed_check(program: &dyn Playable, exercise: &Exercise) -> Result<Judgement> {
    for (index, check) in exercise.checks.iter().enumerate() {
        let outcome = program.play(&check.replay)?;
        if let Some(Fault { verdict, what, miss, frame }) = fault_in(outcome, check, exercise) {
            let plays = translated(&check.plays);
            let why = format!("{}\n{what}", tr!("Played:   {plays}", plays));
            let moment = Some(Moment { check: index, frame });
            let (expected, found) = miss.map(|miss| (miss.expected, miss.found)).unzip();
            return Ok(Judgement { verdict, why, expected, found, moment });
        }
    }
    Ok(Judgement::plain(Verdict::Pass, String::new()))
}

/// What is wanted of it, and what is wrong with it.
fn first_wrong_setting(
    program: &dyn Playable,
    exercise: &Exercise,
) -> Result<Option<(String, String)>> {
    if exercise.settings.is_empty() {
        return Ok(None);
    }
    // If it cannot play even one frame, a replay explains that better.
    let Outcome::Ended { settings, .. } = program.play("frames = 1")? else { return Ok(None) };
    let mut wanted = exercise.settings.iter();
    Ok(wanted.find_map(|it| Some((it.summary(), it.first_fault(&settings)?))))
}

fn fault_in(outcome: Outcome, check: &Check, exercise: &Exercise) -> Option<Fault> {
    Some(match outcome {
        Outcome::Hung(what) => Fault::new(Verdict::Hangs, what, 0),
        Outcome::Panicked(what, frame) => Fault::new(Verdict::Panics, what, frame),
        Outcome::BadSetting(what) | Outcome::Stopped(what) => Fault::new(Verdict::Fail, what, 0),
        Outcome::Ended { trace, unknown_settings, .. } => {
            let miss = check.first_miss(&trace)?;
            let mut what = miss.in_words();
            // A setting that has a `[[setting]]` table gets a message of its own.
            let has_table =
                |name: &str| exercise.settings.iter().any(|setting| setting.name == name);
            if let Some(name) = unknown_settings.iter().find(|name| !has_table(name)) {
                what += "\n";
                what += &tr!(
                    "Note:     there is no setting `{name}`. Is it spelt the same, and \
                              listed in `SETTINGS` (or `ALL`)?",
                    name
                );
            }
            Fault { verdict: Verdict::Fail, what, frame: miss.frame, miss: Some(miss) }
        }
    })
}
