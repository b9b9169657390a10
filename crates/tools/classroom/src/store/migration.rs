//! Brings a student's folder of format 1 up to date. No other code knows that format.

use super::disk;
use super::student::{Identity, RECORD, Student, TOKENS, Tokens};
use anyhow::Result;
use serde::Deserialize;
use std::path::Path;

/// It had one token for all of the student's devices.
#[derive(Deserialize)]
struct OldIdentity {
    #[serde(flatten)]
    identity: Identity,
    token: Option<String>,
}

/// The record is written last, so if this is cut short, it is done again.
pub fn update_student(folder: &Path) -> Result<()> {
    let OldIdentity { identity, token } = disk::read_record(&folder.join(RECORD))?;
    let Some(token) = token else { return Ok(()) };
    keep_passes(&Student::open(folder)?)?;
    disk::write_record(&folder.join(TOKENS), &Tokens { tokens: vec![token] })?;
    disk::write_record(&folder.join(RECORD), &identity)
}

/// A pass lasted only as long as the files that earned it, so those are still the crate's.
fn keep_passes(student: &Student) -> Result<()> {
    let mut work = student.work();
    for name in work.own_crates().map(|one| one.name()).collect::<Vec<_>>() {
        let found = work.find(&name)?;
        let (contents, marks) = (found.contents()?, found.marks.clone());
        for (exercise, _) in marks.results.iter().filter(|(_, mark)| mark.passes()) {
            work.keep_pass(exercise, &contents, &marks)?;
        }
    }
    Ok(())
}
