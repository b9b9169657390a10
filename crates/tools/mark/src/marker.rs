//! Builds and judges one student's crates. Several threads may use it at once.

use crate::hand_ins::{Student, skipped};
use crate::marks::{Answer, Marks, verdict_of};
use crate::outside::CargoBuilder;
use crate::submission::{Reader, SubmittedCrate, or_note};
use crate::trust::Trust;
use anyhow::Result;
use course::browser::{Template, loop_guard};
use course::build::Built;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::attempt::{is_unchanged, named_for};
use course::exercise::desktop::judge;
use course::exercise::judge::{Judgement, Verdict};
use language::tr;
use mark::notes;
use sandbox::{Compiled, Sandbox};
use std::sync::Mutex;

pub struct Marker<'a> {
    pub catalog: &'a Catalog,
    /// Those that are being marked, and all that there are.
    pub exercises: &'a [Exercise],
    pub all_exercises: &'a [Exercise],
    pub reader: Reader<'a>,
    pub sandbox: Sandbox,
    pub player: Template,
    pub trust: Trust,
    pub cargo: Mutex<CargoBuilder<'a>>,
}

type Answers = [Option<Answer>];

impl Marker<'_> {
    /// An error is a fault of the machine, and never lowers a mark.
    pub fn mark(&self, student: &Student) -> Result<Marks> {
        let answers = self.exercises.iter().map(|_| None).collect();
        let mut marks =
            Marks { student: student.name.clone(), answers, notes: Vec::new(), games: Vec::new() };
        marks.notes = self.reader.read(student, |submitted, notes| {
            let (label, origin) = (&submitted.label, submitted.origin.as_ref());
            if let Some(origin) = origin.filter(|origin| is_unchanged(origin, &submitted.sources()))
            {
                notes.push(notes::unchanged(label, &origin.name));
            } else if self.exercises.iter().any(|exercise| exercise.suits(origin))
                || self.is_a_game(&submitted)
            {
                self.mark_crate(&submitted, self.trust.covers(student), &mut marks, notes)?;
            }
            Ok(())
        })?;
        Ok(marks)
    }

    /// A crate that is not named for an exercise is a game of the student's own.
    fn is_a_game(&self, submitted: &SubmittedCrate) -> bool {
        named_for(self.all_exercises, submitted.name()).is_none()
    }

    fn mark_crate(
        &self,
        submitted: &SubmittedCrate,
        is_trusted: bool,
        marks: &mut Marks,
        notes: &mut Vec<String>,
    ) -> Result<()> {
        let (label, refused) =
            (&submitted.label, submitted.needs_the_desktop().map(Compiled::Refused));
        let compiled = refused.map_or_else(|| self.sandbox.compile(&submitted.files), Ok)?;
        let has_exercises = self.exercises.iter().any(|it| it.suits(submitted.origin.as_ref()));
        match &compiled {
            Compiled::Refused(problem) if is_trusted && has_exercises => {
                let why = format!("{}:{}", problem.file, problem.line);
                notes.push(tr!("{label} ran outside the sandbox, because of {why}", label, why));
                return self.mark_outside(submitted, &mut marks.answers, notes);
            }
            Compiled::Built { module, .. } if self.is_a_game(submitted) => {
                let page = self.player.fill(submitted.name(), &loop_guard::add(module.bytes())?)?;
                marks.games.push((submitted.name().into(), page));
            }
            _ => {}
        }
        if let Some(origin) = submitted.origin.as_ref().filter(|_| !has_exercises) {
            let origin = &origin.name;
            notes.push(tr!(
                "{label} is a copy of {origin}, which has none of the exercises being marked",
                label,
                origin
            ));
        }
        let was_refused = matches!(compiled, Compiled::Refused(_));
        notes
            .extend(notes::reason(&compiled).map(|why| notes::not_built(label, was_refused, &why)));
        self.judge(submitted, &mut marks.answers, |exercise| compiled.judge(exercise))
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
            notes.push(notes::not_built(&submitted.label, false, &notes::first_error(said)));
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
        let (origin, meant) =
            (submitted.origin.as_ref(), named_for(self.all_exercises, submitted.name()));
        for (exercise, best) in self.exercises.iter().zip(answers) {
            if !exercise.suits(origin) || verdict_of(best.as_ref()) == Some(Verdict::Pass) {
                continue;
            }
            let judgement = judge(exercise)?;
            let counts = judgement.verdict == Verdict::Pass
                || meant.is_none_or(|it| it.name == exercise.name);
            let hangs = judgement.verdict == Verdict::Hangs;
            let answer = Answer { label: submitted.label.clone(), judgement };
            if counts && answer.replaces(best.as_ref(), exercise) {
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
