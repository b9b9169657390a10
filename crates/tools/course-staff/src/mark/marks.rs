//! One student's marks: for each exercise, the best that any of their crates does.

use super::workbench::{BuiltCrate, Prepared};
use anyhow::Result;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::judge::{Judgement, Verdict, judge};

/// In characters. The feedback has the notes in full.
const LONGEST_NOTES: usize = 1000;

pub struct Marks {
    pub student: String,
    /// One for each exercise. There is none if no crate was tried on it.
    pub answers: Vec<Option<Answer>>,
    pub notes: Vec<String>,
}

pub struct Answer {
    /// Which crate it is.
    pub label: String,
    pub judgement: Judgement,
}

impl Marks {
    pub fn judge(catalog: &Catalog, exercises: &[Exercise], work: Prepared) -> Result<Marks> {
        let mut answers: Vec<Option<Answer>> = exercises.iter().map(|_| None).collect();
        for BuiltCrate { label, origin, built } in &work.crates {
            for (exercise, best) in exercises.iter().zip(&mut answers) {
                let so_far = best.as_ref().map(|best| best.judgement.verdict);
                if !exercise.suits(origin.as_ref()) || so_far == Some(Verdict::Pass) {
                    continue;
                }
                let judgement = judge(&catalog.root, built, exercise)?;
                let verdict = judgement.verdict;
                // Of two crates that do as well, the one that is named for the exercise is meant.
                if (Some(verdict), label.ends_with(&exercise.name)) > (so_far, false) {
                    *best = Some(Answer { label: label.clone(), judgement });
                }
                // Without a lesson to go by, waiting out every exercise would take minutes.
                if verdict == Verdict::Hangs && origin.is_none() {
                    break;
                }
            }
        }
        Ok(Marks { student: work.student, answers, notes: work.notes })
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Option<Verdict>> {
        self.answers.iter().map(|answer| answer.as_ref().map(|answer| answer.judgement.verdict))
    }

    pub fn passed(&self) -> usize {
        self.verdicts().filter(|verdict| *verdict == Some(Verdict::Pass)).count()
    }

    pub fn notes_in_a_line(&self) -> String {
        let line = self.notes.join("; ").replace(char::is_control, " ");
        match line.char_indices().nth(LONGEST_NOTES) {
            Some((end, _)) => format!("{}...", &line[..end]),
            None => line,
        }
    }
}
