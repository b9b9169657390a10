//! Builds and judges one student's crates. Several threads may use it at once.

use crate::hand_ins::{Student, skipped};
use crate::marks::{Answer, Marks, verdict_of};
use crate::outside::CargoBuilder;
use crate::submission::{Reader, SubmittedCrate, or_note};
use crate::trust::Trust;
use anyhow::Result;
use course::build::Built;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::desktop::judge;
use course::exercise::judge::{Judgement, Verdict};
use course::exercise::words::note_if_unchanged;
use language::tr;
use sandbox::{Compiled, Sandbox};
use std::sync::Mutex;

pub struct Marker<'a> {
    pub catalog: &'a Catalog,
    pub exercises: &'a [Exercise],
    pub reader: Reader<'a>,
    pub sandbox: Sandbox,
    pub trust: Trust,
    pub cargo: Mutex<CargoBuilder<'a>>,
}

type Answers = [Option<Answer>];

impl Marker<'_> {
    /// An error is a fault of the machine, and never lowers a mark.
    pub fn mark(&self, student: &Student) -> Result<Marks> {
        let mut answers: Vec<_> = self.exercises.iter().map(|_| None).collect();
        let notes = self.reader.read(student, |submitted, notes| {
            let label = &submitted.label;
            let refused = submitted.needs_the_desktop().map(Compiled::Refused);
            match refused.map_or_else(|| self.sandbox.compile(&submitted.files), Ok)? {
                Compiled::Refused(problem) if self.trust.covers(student) => {
                    let why = format!("{}:{}", problem.file, problem.line);
                    notes.push(tr!(
                        "{label} ran outside the sandbox, because of {why}",
                        label,
                        why
                    ));
                    self.mark_outside(&submitted, &mut answers, notes)
                }
                compiled => {
                    notes.extend(note_on(label, &compiled));
                    self.judge(&submitted, &mut answers, |exercise| compiled.judge(exercise))
                }
            }
        })?;
        Ok(Marks { student: student.name.clone(), answers, notes })
    }

    fn mark_outside(
        &self,
        submitted: &SubmittedCrate,
        answers: &mut Answers,
        notes: &mut Vec<String>,
    ) -> Result<()> {
        let mut cargo = self.cargo.lock().expect("building does not panic");
        let skip = |why: String| skipped(&submitted.label, &why);
        let Some(()) = or_note(cargo.write(submitted), notes, skip)? else { return Ok(()) };
        let built = cargo.build()?;
        if let Built::DoesNotCompile(said) = &built {
            notes.push(first_error(&submitted.label, said));
        }
        self.judge(submitted, answers, |exercise| {
            judge(self.catalog, &cargo.program(), &built, exercise)
        })
    }

    fn judge(
        &self,
        submitted: &SubmittedCrate,
        answers: &mut Answers,
        judge: impl Fn(&Exercise) -> Result<Judgement>,
    ) -> Result<()> {
        let (origin, sources) = (submitted.origin.as_ref(), submitted.sources());
        for (exercise, best) in self.exercises.iter().zip(answers) {
            if !exercise.suits(origin) || verdict_of(best.as_ref()) == Some(Verdict::Pass) {
                continue;
            }
            let mut judgement = judge(exercise)?;
            if let Some(origin) = origin {
                judgement = note_if_unchanged(judgement, origin, &sources);
            }
            let hangs = judgement.verdict == Verdict::Hangs;
            let answer = Answer { label: submitted.label.clone(), judgement };
            if answer.replaces(best.as_ref(), exercise) {
                *best = Some(answer);
            }
            // Without a lesson to go by, waiting out every exercise would take too long.
            if hangs && origin.is_none() {
                break;
            }
        }
        Ok(())
    }
}

fn note_on(label: &str, compiled: &Compiled) -> Option<String> {
    let why = compiled.complaint()?;
    Some(match compiled {
        Compiled::Refused(_) => tr!("{label} was not run: {why}", label, why),
        _ => first_error(label, &why),
    })
}

fn first_error(label: &str, said: &str) -> String {
    let error = said.lines().find(|line| line.starts_with("error")).or(said.lines().next());
    tr!("{label} does not compile: {error}", label, error = error.unwrap_or_default())
}
