//! Notices a crate that is checked before any change to it is saved.

use super::judge::{Judgement, Verdict};
use crate::program::Program;
use language::tr;
use std::collections::BTreeMap;

/// Says so before any other reason, if `files` (by their paths within `src`) are still `origin`'s.
pub fn note_if_unchanged(
    mut judgement: Judgement,
    origin: &Program,
    files: &BTreeMap<String, String>,
) -> Judgement {
    let is_unchanged = origin.sources().is_ok_and(|sources| sources.files == *files);
    if is_unchanged && judgement.verdict == Verdict::Fail {
        let note = tr!(
            "This crate is still the same as {origin}, which it was copied from. Have you saved your change?",
            origin = origin.name
        );
        judgement.why = format!("{note}\n\n{}", judgement.why);
    }
    judgement
}
