//! What a student is told of a verdict, wherever it is shown.

use super::Exercise;
use super::attempt::is_unchanged;
use super::judge::{Judgement, Moment, Verdict};
use crate::program::{Program, as_typed};
use crate::terminal::{BAD, GOOD};
use language::{tr, translated};
use std::collections::BTreeMap;

/// The verdict and its reason, with colours.
pub fn in_words(exercise: &Exercise, judgement: &Judgement) -> String {
    let (name, title, why) = (&exercise.name, translated(&exercise.title), &judgement.why);
    let heading = tr!("{name}: {title}", name, title);
    // In every language the verdict starts with PASS or FAIL, for scripts to find.
    let (pass, fail) = (tr!("PASS"), tr!("FAIL"));
    let trouble = match judgement.verdict {
        Verdict::Pass => return format!("{GOOD}{pass}{GOOD:#} {heading}"),
        Verdict::Fail => return format!("{BAD}{fail}{BAD:#} {heading}\n\n{why}"),
        Verdict::Panics => tr!("Your program panics."),
        Verdict::Hangs => tr!("Your program hangs."),
        Verdict::DoesNotCompile => tr!("Your program does not compile."),
        Verdict::NotRun => tr!("Your program was not run."),
    };
    format!("{BAD}{fail}{BAD:#} {heading}\n{trouble}\n\n{why}")
}

/// The command that shows the moment, for somebody who is `way_up` below the course's folder.
pub fn way_to_the_lab(run: &str, way_up: &str, exercise: &Exercise, moment: &Moment) -> String {
    let replay = as_typed(&format!("{way_up}{}", replay_path(exercise, moment)));
    let flags = format!("--replay {replay} --lab --pause {}", moment.frame);
    format!("{}\n  {run} -- {flags}", tr!("See it in the lab:"))
}

/// Where the replay of a failed check is left, for the student to open.
pub fn replay_path(exercise: &Exercise, moment: &Moment) -> String {
    format!("target/checks/{}-{}.toml", exercise.name, moment.check + 1)
}

/// If `files` (by their paths within `src`) are still `origin`'s, says so before any other reason.
pub fn note_if_unchanged(
    mut judgement: Judgement,
    origin: &Program,
    files: &BTreeMap<String, String>,
) -> Judgement {
    if judgement.verdict == Verdict::Fail && is_unchanged(origin, files) {
        let note = tr!(
            "This crate is still the same as {origin}, which it was copied from. Have you saved your change?",
            origin = origin.name
        );
        judgement.why = format!("{note}\n\n{}", judgement.why);
    }
    judgement
}
