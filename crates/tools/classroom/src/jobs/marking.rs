//! Keeps the marks true to the files, so that they are what `cargo course mark` would give.
//!
//! A crate that passes is copied, and the copy goes on passing whatever the student does next.

use super::builds::{Build, Builds};
use super::causes::mark_for;
use crate::curriculum::Curriculum;
use crate::store::history::Texts;
use crate::store::marks::{Mark, Marks};
use crate::store::paths::{self, Kind};
use crate::store::student::Student;
use crate::store::student_crate::StudentCrate;
use crate::store::work::Work;
use anyhow::Result;
use course::exercise::Exercise;
use course::exercise::attempt::is_unchanged;
use course::exercise::judge::Judgement;
use course::exercise::words::note_if_unchanged;
use course::interrupt;
use course::terminal::remark;
use language::{tr, with_causes};
use mark::notes;
use sandbox::{Compiled, Files};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// A crate is marked when it has been left alone for this long: after a run or a check, and after a
/// save, which may have come in the middle of a line.
const AFTER_A_RUN: Duration = Duration::from_secs(3);
pub const AFTER_A_SAVE: Duration = Duration::from_secs(20);
/// After a fault of the computer.
const BEFORE_ANOTHER_TRY: Duration = Duration::from_secs(10);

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
        found.may_be_stale = false;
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
        let build = builds.compile(&self.student.id, &self.contents)?;
        if !self.is_marked && !matches!(build.compiled, Compiled::Built { .. }) {
            // This takes no time, since nothing is played.
            self.mark_all(Some(&build.compiled).filter(|_| !self.is_unchanged()))?;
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
        Ok(note_if_unchanged(judgement, &origin, &self.sources()))
    }

    fn texts(&self) -> Texts {
        let texts =
            self.contents.iter().filter(|(path, _)| paths::kind_of(path) == Some(Kind::Text));
        texts.map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).into())).collect()
    }

    /// By their paths within `src`.
    fn sources(&self) -> BTreeMap<String, String> {
        let source = |(path, text): (String, _)| Some((path.strip_prefix("src/")?.into(), text));
        self.texts().into_iter().filter_map(source).collect()
    }

    fn is_unchanged(&self) -> bool {
        self.curriculum.program(&self.origin).is_ok_and(|it| is_unchanged(&it, &self.sources()))
    }

    /// Puts the student's own check on the board at once.
    pub fn note_check(&self, exercise: &Exercise, mark: Mark) -> Result<()> {
        if !self.curriculum.exercises_for(&self.origin).any(|other| other.name == exercise.name) {
            return Ok(());
        }
        let (is_unchanged, mut work) = (self.is_unchanged(), self.student.work());
        let found = work.find(&self.name)?;
        if found.is_pass() {
            return Ok(());
        }
        found.marks.is_unchanged = is_unchanged;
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
    fn bring_up_to_date(&self, builds: &Builds) -> Result<()> {
        if self.is_marked {
            Ok(())
        } else if self.is_unchanged() {
            self.mark_all(None)
        } else {
            self.mark_all(Some(&builds.compile(&self.student.id, &self.contents)?.compiled))
        }
    }

    /// A crate that is unchanged is not compiled, and has no results.
    fn mark_all(&self, compiled: Option<&Compiled>) -> Result<()> {
        let mut judged = Vec::new();
        for (compiled, exercise) in
            compiled.into_iter().cycle().zip(self.curriculum.exercises_for(&self.origin))
        {
            judged.push((&exercise.name, mark_for(compiled, &compiled.judge(exercise)?)));
        }

        let mut work = self.student.work();
        let mut marks = work.find(&self.name)?.marks.clone();
        let was_refused = matches!(compiled, Some(Compiled::Refused(_)));
        marks.not_built = compiled.and_then(notes::reason).map(|why| (why, was_refused));
        (marks.stamp, marks.is_unchanged) = (self.stamp, compiled.is_none());
        marks.results.retain(|name, _| judged.iter().any(|(judged, _)| *judged == name));
        judged.into_iter().for_each(|(exercise, mark)| marks.note(exercise, mark));
        // With a full disk the verdicts still stand, and it is tried again.
        let kept = self.keep_passes(&mut work, &marks);
        if kept.is_err() {
            marks.stamp = 0;
        }

        let found = work.find(&self.name)?;
        // If it has changed since, a newer verdict may be on the board already.
        if found.contents()? == self.contents {
            found.marks = marks;
            found.marks.try_to_write(&found.folder);
        }
        kept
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
        let passed =
            Vec::from_iter(marks.results.keys().filter(|name| marks.passes(name)).cloned());
        if passed.is_empty() {
            Ok(())
        } else {
            work.find(&self.name)?.note_passes(&self.texts(), passed)
        }
    }

    /// By today's course, that is.
    fn is_known_to_pass(&self, kept: &StudentCrate, exercise: &str) -> bool {
        let stamp = kept.contents().map(|contents| self.curriculum.stamp(&kept.origin, &contents));
        kept.marks.passes(exercise) && stamp.is_ok_and(|stamp| stamp == kept.marks.stamp)
    }
}

/// Marks a crate, if it needs that. A fault is noted on the crate, which is tried again later.
pub fn mark_crate(curriculum: &Curriculum, builds: &Builds, student: &Student, name: &str) {
    let marked =
        Snapshot::take(curriculum, student, name).and_then(|it| it.bring_up_to_date(builds));
    if interrupt::check().is_err() {
        return;
    }
    let mut work = student.work();
    if marked.is_err() {
        work.look_again();
    }
    let Ok(found) = work.find(name) else { return };
    let trouble = marked.err().map(|error| with_causes(&error));
    if let Some(warning) = trouble.as_ref().filter(|_| found.trouble.is_none()) {
        remark(tr!("warning: {warning}", warning));
    }
    if trouble.is_some() {
        found.mark_at.get_or_insert(Instant::now() + BEFORE_ANOTHER_TRY);
    }
    found.trouble = trouble;
}
