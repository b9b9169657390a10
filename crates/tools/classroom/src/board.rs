//! What the teacher sees: where each student stands, who is stuck on what, and the votes.

use crate::curriculum::Curriculum;
use crate::store::marks::Mark;
use crate::store::student;
use crate::store::student_crate::{Comment, StudentCrate};
use crate::store::work::Work;
use course::exercise::Exercise;
use course::exercise::attempt::{PASSED, named_for};
use course::exercise::judge::Verdict;
use language::translated;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The state of an exercise whose crate is made, and is not yet changed and marked.
const STARTED: &str = "started";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub id: String,
    pub name: String,
    pub crates: Vec<String>,
    /// By exercise, the crate in which the version that passed is kept.
    pub passes: BTreeMap<String, String>,
    /// The teacher's, by crate.
    pub comments: BTreeMap<String, Comment>,
    /// By exercise, as in `marks.csv`. They are the states of `progress`, but for `started`.
    pub results: BTreeMap<String, String>,
    /// Only the exercises that the student has worked on.
    pub progress: BTreeMap<String, Progress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// A result, or `started`.
    pub state: String,
    pub cause: String,
    pub since: Option<u64>,
    #[serde(rename = "crate")]
    pub crate_name: String,
    #[serde(skip)]
    kind: String,
    /// Whether the student has said that the crate is for this exercise, by its name or by a check.
    #[serde(skip)]
    is_tried: bool,
    #[serde(skip)]
    pub verdict: Option<Verdict>,
}

/// A row as only the teacher may see it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Student {
    #[serde(flatten)]
    pub row: Row,
    personal_code: String,
}

/// Students who have the same thing wrong.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    exercise: String,
    state: String,
    cause: String,
    /// Their ids.
    students: Vec<String>,
}

/// The answers to one prediction. Nothing in it, not even their order, says who gave which.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vote {
    prediction: String,
    /// The words, and how many gave them. The commonest are first.
    answers: Vec<(String, usize)>,
    #[serde(skip)]
    latest: u64,
}

pub fn rows_for_the_teacher(
    curriculum: &Curriculum,
    students: &[Arc<student::Student>],
) -> Vec<Student> {
    let with_code = |student: &Arc<student::Student>| Student {
        row: row(curriculum, student),
        personal_code: student.personal_code(),
    };
    let mut rows: Vec<_> = students.iter().map(with_code).collect();
    rows.sort_by_cached_key(|it| it.row.name.to_lowercase());
    rows
}

pub fn row(curriculum: &Curriculum, student: &student::Student) -> Row {
    let work = student.work();
    let progress = progress(curriculum, &work);
    let results = progress.iter().filter(|(_, it)| it.verdict.is_some());
    Row {
        id: student.id.clone(),
        name: work.name.clone(),
        crates: work.own_crates().map(StudentCrate::name).collect(),
        passes: work.crates.iter().filter_map(|one| as_a_pass(&one.name(), one)).collect(),
        comments: work
            .crates
            .iter()
            .filter_map(|one| Some((one.name(), one.comment.clone()?)))
            .collect(),
        results: results.map(|(exercise, it)| (exercise.clone(), it.state.clone())).collect(),
        progress,
    }
}

/// Its exercise and its name, if it is a kept pass that still passes.
fn as_a_pass(name: &str, one: &StudentCrate) -> Option<(String, String)> {
    let exercise = name.strip_prefix(PASSED)?;
    one.marks.passes(exercise).then(|| (exercise.into(), name.into()))
}

/// By exercise, the best attempt. The board and the marks are both made from this.
pub fn progress(curriculum: &Curriculum, work: &Work) -> BTreeMap<String, Progress> {
    let mut best = BTreeMap::<String, (_, Progress)>::new();
    for one in &work.crates {
        let meant = named_for(curriculum.exercises(), &one.name());
        for exercise in curriculum.exercises_for(&one.origin) {
            let Some(attempt) = attempt(one, meant, exercise) else { continue };
            let rank = (attempt.verdict, !one.is_pass(), attempt.is_tried);
            if best.get(&exercise.name).is_none_or(|(other, _)| rank > *other) {
                best.insert(exercise.name.clone(), (rank, attempt));
            }
        }
    }
    best.into_iter().map(|(exercise, (_, attempt))| (exercise, attempt)).collect()
}

/// A crate that is `meant` for one exercise is no attempt at another, unless it passes that.
fn attempt(one: &StudentCrate, meant: Option<&Exercise>, exercise: &Exercise) -> Option<Progress> {
    let (name, marks) = (&exercise.name, &one.marks);
    let is_tried = marks.tried.contains(name) || meant.is_some_and(|meant| meant.name == *name);
    let mark = marks.results.get(name).filter(|_| !marks.is_unchanged);
    (is_tried || meant.is_none() || marks.passes(name)).then(|| Progress {
        state: mark.map_or(STARTED, |mark| &mark.result).into(),
        cause: mark.map(|mark| translated(&mark.cause)).unwrap_or_default(),
        since: mark.map(|mark| mark.since),
        crate_name: one.name(),
        kind: mark.map(|mark| mark.kind.clone()).unwrap_or_default(),
        is_tried,
        verdict: mark.and_then(Mark::verdict),
    })
}

/// The largest group is first.
pub fn stuck(students: &[Student]) -> Vec<Group> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for Student { row, .. } in students {
        for (exercise, Progress { state, cause, kind, is_tried, verdict, .. }) in &row.progress {
            if *is_tried && verdict.is_some_and(|verdict| verdict != Verdict::Pass) {
                let failure = (exercise.clone(), state.clone(), cause.clone(), kind);
                groups.entry(failure).or_default().push(row.id.clone());
            }
        }
    }
    let group =
        |((exercise, state, cause, _), students)| Group { exercise, state, cause, students };
    let mut groups: Vec<_> = groups.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.students.len()));
    groups
}

/// The prediction that was last answered is first.
pub fn votes(students: &[Arc<student::Student>]) -> Vec<Vote> {
    let mut all = BTreeMap::<_, (u64, BTreeMap<_, usize>)>::new();
    for student in students {
        for (prediction, answer) in &student.work().answers.by_prediction {
            let (latest, counts) = all.entry(prediction.clone()).or_default();
            *latest = answer.time.max(*latest);
            *counts.entry(answer.words.to_lowercase()).or_default() += 1;
        }
    }
    let vote = |(prediction, (latest, counts)): (_, (_, BTreeMap<_, _>))| {
        let mut answers = Vec::from_iter(counts);
        answers.sort_by_key(|(_, count)| Reverse(*count));
        Vote { prediction, answers, latest }
    };
    let mut votes: Vec<_> = all.into_iter().map(vote).collect();
    votes.sort_by_key(|vote| Reverse(vote.latest));
    votes
}
