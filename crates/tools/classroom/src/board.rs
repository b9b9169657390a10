//! What the teacher sees: where each student stands, who is stuck on what, and the votes.

use crate::curriculum::{Curriculum, crate_for};
use crate::store::marks::Mark;
use crate::store::student::{self, Work};
use crate::store::student_crate::{PASSED, StudentCrate};
use course::exercise::Exercise;
use course::exercise::judge::Verdict;
use language::translated;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The state of an exercise whose crate is made, and is not yet changed or checked.
const STARTED: &str = "started";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub id: String,
    pub name: String,
    pub crates: Vec<String>,
    /// By exercise, the crate in which the version that passed is kept.
    pub passes: BTreeMap<String, String>,
    /// By exercise, as in `marks.csv`: the best that any of the student's crates does.
    pub results: BTreeMap<String, &'static str>,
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
        personal_code: student.identity.personal_code.clone(),
    };
    let mut rows: Vec<_> = students.iter().map(with_code).collect();
    rows.sort_by_cached_key(|it| it.row.name.to_lowercase());
    rows
}

pub fn row(curriculum: &Curriculum, student: &student::Student) -> Row {
    let work = student.work();
    let crates: Vec<_> = work.crates.iter().map(|one| (one.name(), one)).collect();
    let (mut results, mut progress) = (BTreeMap::new(), BTreeMap::new());
    for exercise in curriculum.exercises() {
        let name = || exercise.name.clone();
        results.extend(best_verdict(&work, exercise).map(|verdict| (name(), verdict.word())));
        progress.extend(progress_on(&crates, exercise).map(|found| (name(), found)));
    }
    Row {
        id: student.identity.id.clone(),
        name: work.name.clone(),
        crates: work.own_crates().map(StudentCrate::name).collect(),
        passes: crates.iter().filter_map(|(name, one)| as_a_pass(name, one)).collect(),
        results,
        progress,
    }
}

/// Its exercise and its name, if it is a kept pass that still passes.
fn as_a_pass(name: &str, one: &StudentCrate) -> Option<(String, String)> {
    let exercise = name.strip_prefix(PASSED)?;
    one.marks.passes(exercise).then(|| (exercise.into(), name.into()))
}

pub fn best_verdict(work: &Work, exercise: &Exercise) -> Option<Verdict> {
    work.crates.iter().filter_map(|one| one.marks.results.get(&exercise.name)?.verdict()).max()
}

/// Every copy of a lesson fails the exercises that it was not made for. That is not being stuck.
fn progress_on(crates: &[(String, &StudentCrate)], exercise: &Exercise) -> Option<Progress> {
    let usual_name = crate_for(exercise);
    let attempts = crates.iter().filter_map(|(name, one)| {
        let mark = one.marks.results.get(&exercise.name);
        let was_tried = one.marks.tried.contains(&exercise.name) || mark.is_some_and(Mark::passes);
        let mark = mark.filter(|_| was_tried || one.version > 1);
        (was_tried || *name == usual_name).then_some((name, mark, one.is_pass()))
    });
    let rank =
        |(_, mark, is_kept): &(_, Option<&Mark>, bool)| (mark.and_then(Mark::verdict), !is_kept);
    let (name, mark, _) = attempts.max_by_key(rank)?;
    Some(Progress {
        state: mark.map_or(STARTED, |mark| &mark.result).into(),
        cause: mark.map(|mark| translated(&mark.cause)).unwrap_or_default(),
        since: mark.map(|mark| mark.since),
        crate_name: name.clone(),
    })
}

/// The largest group is first.
pub fn stuck(students: &[Student]) -> Vec<Group> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for Student { row, .. } in students {
        for (exercise, Progress { state, cause, .. }) in &row.progress {
            if state != STARTED && state != Verdict::Pass.word() {
                let failure = (exercise.clone(), state.clone(), cause.clone());
                groups.entry(failure).or_default().push(row.id.clone());
            }
        }
    }
    let group = |((exercise, state, cause), students)| Group { exercise, state, cause, students };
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
