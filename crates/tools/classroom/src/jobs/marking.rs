//! Keeps the marks true to the files, so that they are what `cargo course mark` would give.
//!
//! A crate that passes is copied, and the copy goes on passing whatever the student does next.

use super::builds::{Build, Builds};
use super::messages;
use crate::curriculum::Curriculum;
use crate::store::marks::{Mark, Marks};
use crate::store::student::{Student, Work};
use crate::store::student_crate::StudentCrate;
use anyhow::Result;
use course::exercise::Exercise;
use course::exercise::judge::{Judgement, Verdict};
use course::exercise::words::note_if_unchanged;
use sandbox::{Compiled, Files};
use std::time::{Duration, Instant};

/// A crate is marked when it has been left alone for this long: after a run or a check, and after a
/// save, which may have come in the middle of a line.
const AFTER_A_RUN: Duration = Duration::from_secs(3);
pub const AFTER_A_SAVE: Duration = Duration::from_secs(20);
/// After a fault of the computer.
const BEFORE_ANOTHER_TRY: Duration = Duration::from_secs(10);
/// In letters. A student can choose what the compiler says.
const LONGEST_CAUSE: usize = 300;

/// One crate as it was at one moment. The student can go on saving while it is compiled.
pub struct Snapshot<'a> {
    curriculum: &'a Curriculum,
    student: &'a Student,
    name: String,
    origin: String,
    stamp: u64,
    is_marked: bool,
    pub contents: Files,
}

impl<'a> Snapshot<'a> {
    pub fn take(curriculum: &'a Curriculum, student: &'a Student, name: &str) -> Result<Self> {
        let mut work = student.work();
        let found = work.find(name)?;
        let contents = found.contents()?;
        let stamp = curriculum.stamp(&found.origin, &contents);
        Ok(Snapshot {
            curriculum,
            student,
            name: found.name(),
            origin: found.origin.clone(),
            stamp,
            is_marked: found.marks.stamp == stamp,
            contents,
        })
    }

    /// What the student's Run does.
    pub fn build(&self, builds: &Builds) -> Result<Build> {
        let build = builds.compile(&self.student.identity.id, &self.contents)?;
        if !self.is_marked && !matches!(build.compiled, Compiled::Built { .. }) {
            // This takes no time, since nothing is played.
            self.mark_all(&build.compiled)?;
        }
        let mut work = self.student.work();
        let found = work.find(&self.name)?;
        (found.is_milestone, found.mark_at) = (true, Some(Instant::now() + AFTER_A_RUN));
        Ok(build)
    }

    /// The verdict that `cargo course check` gives.
    pub fn check(&self, compiled: &Compiled, exercise: &Exercise) -> Result<Judgement> {
        let judgement = compiled.judge(exercise)?;
        let Ok(origin) = self.curriculum.program(&self.origin) else { return Ok(judgement) };
        let sources = self.contents.iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix("src/")?.into(), String::from_utf8_lossy(bytes).into()))
        });
        Ok(note_if_unchanged(judgement, &origin, &sources.collect()))
    }

    /// Puts the student's own check on the board at once.
    pub fn note_check(&self, exercise: &Exercise, mark: Mark) -> Result<()> {
        if !self.curriculum.exercises_for(&self.origin).any(|other| other.name == exercise.name) {
            return Ok(());
        }
        let mut work = self.student.work();
        let found = work.find(&self.name)?;
        if found.is_pass() {
            return Ok(());
        }
        found.marks.tried.insert(exercise.name.clone());
        let mut only_this = Marks::default();
        only_this.note(&exercise.name, mark.clone());
        found.marks.note(&exercise.name, mark);
        if found.marks.stamp != self.stamp {
            found.marks.stamp = 0;
        }
        found.marks.try_to_write(&found.folder);
        // A full disk need not cost the verdict. `mark_all` follows, and tries again.
        self.keep_passes(&mut work, &only_this).ok();
        Ok(())
    }

    /// Tries the crate on every exercise that it could answer, unless that has been done.
    pub fn bring_up_to_date(&self, builds: &Builds) -> Result<()> {
        if self.is_marked || self.curriculum.exercises_for(&self.origin).next().is_none() {
            return Ok(());
        }
        self.mark_all(&builds.compile(&self.student.identity.id, &self.contents)?.compiled)
    }

    fn mark_all(&self, compiled: &Compiled) -> Result<()> {
        let judge = |exercise| Ok((exercise, mark_for(compiled, &compiled.judge(exercise)?)));
        let judged = self.curriculum.exercises_for(&self.origin).map(judge);
        let judged = judged.collect::<Result<Vec<(&Exercise, _)>>>()?;

        let mut work = self.student.work();
        let mut marks = work.find(&self.name)?.marks.clone();
        marks.stamp = self.stamp;
        judged.into_iter().for_each(|(exercise, mark)| marks.note(&exercise.name, mark));
        self.keep_passes(&mut work, &marks)?;

        let found = work.find(&self.name)?;
        // If it has changed since, a newer verdict may be on the board already.
        if found.contents()? == self.contents {
            found.marks = marks;
            found.marks.try_to_write(&found.folder);
        }
        Ok(())
    }

    /// Copies this version for each exercise that it passes, unless a copy that passes is there.
    fn keep_passes(&self, work: &mut Work, marks: &Marks) -> Result<()> {
        // A copy may pass more than the one exercise that was checked. It replaces no other copy.
        let is_a_copy = work.find(&self.name)?.is_pass();
        for Exercise { name, .. } in self.curriculum.exercises_for(&self.origin) {
            let is_kept = |kept| is_a_copy || self.is_known_to_pass(kept, name);
            if marks.passes(name) && !work.kept_pass(name).is_some_and(is_kept) {
                work.keep_pass(name, &self.contents, marks)?;
            }
        }
        Ok(())
    }

    /// By today's course, that is.
    fn is_known_to_pass(&self, kept: &StudentCrate, exercise: &str) -> bool {
        let stamp = kept.contents().map(|contents| self.curriculum.stamp(&kept.origin, &contents));
        kept.marks.passes(exercise) && stamp.is_ok_and(|stamp| stamp == kept.marks.stamp)
    }
}

pub fn mark_for(compiled: &Compiled, judgement: &Judgement) -> Mark {
    let cause = match judgement.verdict {
        Verdict::Fail => judgement.expected.clone(),
        Verdict::DoesNotCompile | Verdict::NotRun => {
            messages::of(compiled).into_iter().next().map(|first| first.message)
        }
        Verdict::Pass | Verdict::Panics | Verdict::Hangs => None,
    };
    Mark::new(judgement.verdict, cause.unwrap_or_default().chars().take(LONGEST_CAUSE).collect())
}

/// The student's crate that has waited longest to be marked. It is then no longer waiting.
pub fn take_due(student: &Student) -> Option<String> {
    let (mut work, now) = (student.work(), Instant::now());
    let due = work.crates.iter_mut().filter(|one| one.mark_at.is_some_and(|time| time <= now));
    let first = due.min_by_key(|one| one.mark_at)?;
    first.mark_at = None;
    Some(first.name())
}

/// For a crate that could not be marked.
pub fn try_again_later(student: &Student, name: &str) {
    if let Ok(found) = student.work().find(name) {
        found.mark_at.get_or_insert(Instant::now() + BEFORE_ANOTHER_TRY);
    }
}
