//! One student's marks: for each exercise, the best that any of their crates does.

use course::exercise::Exercise;
use course::exercise::judge::{Judgement, Verdict};
use mark::notes;
use mark::spreadsheet::Row;

pub struct Marks {
    pub student: String,
    /// One for each exercise. There is none if no crate was tried on it.
    pub answers: Vec<Option<Answer>>,
    pub notes: Vec<String>,
    /// The label and the page of each game of their own.
    pub games: Vec<(String, String)>,
}

pub struct Answer {
    /// Which crate it is.
    pub label: String,
    pub judgement: Judgement,
}

impl Answer {
    /// Of two crates that do as well, the one that is named for the exercise is meant.
    pub fn replaces(&self, best: Option<&Answer>, exercise: &Exercise) -> bool {
        let ours = (Some(self.judgement.verdict), self.label.ends_with(&exercise.name));
        ours > (verdict_of(best), false)
    }
}

pub fn verdict_of(answer: Option<&Answer>) -> Option<Verdict> {
    answer.map(|answer| answer.judgement.verdict)
}

impl Marks {
    pub fn row(&self) -> Row {
        let verdicts = self.answers.iter().map(|answer| verdict_of(answer.as_ref())).collect();
        let notes = notes::in_one_cell(&self.notes);
        Row { student: self.student.clone(), verdicts, notes, comments: Vec::new() }
    }
}
