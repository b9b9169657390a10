//! The marks, as a download. Its cells are the board's.

use super::callers::AsTeacher;
use super::reply::{InRoom, Reply};
use crate::board;
use crate::jobs::marking::mark_crate;
use crate::jobs::queue::blocking;
use crate::jobs::tools;
use crate::room::Room;
use crate::store::student_crate::StudentCrate;
use crate::store::work::Work;
use anyhow::Result;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use language::tr;
use mark::notes;
use mark::spreadsheet::{Comment, Row, Spreadsheet};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub async fn as_csv(State(room): InRoom, _: AsTeacher) -> Reply<Response> {
    let download = move || Ok(file(&room, "csv", "text/csv; charset=utf-8", marks(&room)?.csv()?));
    Ok(blocking(download).await?)
}

pub async fn as_workbook(State(room): InRoom, _: AsTeacher) -> Reply<Response> {
    let download = move || {
        let workbook = tools::workbook(&room.curriculum.catalog.root, marks(&room)?)?;
        Ok(file(&room, "xlsx", WORKBOOK, workbook))
    };
    Ok(blocking(download).await?)
}

fn file(room: &Room, ending: &str, kind: &str, bytes: Vec<u8>) -> Response {
    let class = room.class.settings().name;
    let name = utf8_percent_encode(&class, NON_ALPHANUMERIC);
    let disposition = format!("attachment; filename*=UTF-8''{name}-marks.{ending}");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], bytes)
        .into_response()
}

/// It first marks all that has changed. The board shows how many crates are still to be looked at.
fn marks(room: &Room) -> Result<Spreadsheet> {
    room.class.look_again()?;
    let students = room.class.students();
    for student in &students {
        student.work().crates.iter_mut().for_each(|one| one.may_be_stale = true);
    }
    // The marking in the background starts at the other end.
    for student in students.iter().rev() {
        let names: Vec<_> = student.work().crates.iter().map(StudentCrate::name).collect();
        names.iter().for_each(|name| mark_crate(&room.curriculum, &room.builds, student, name));
    }
    let mut rows: Vec<_> = students.iter().map(|student| row(room, &student.work())).collect();
    rows.sort_by_cached_key(|row| row.student.to_lowercase());
    Ok(Spreadsheet::new(room.curriculum.exercises(), &rows))
}

fn row(room: &Room, work: &Work) -> Row {
    let (progress, exercises) =
        (board::progress(&room.curriculum, work), room.curriculum.exercises());
    let mut crates: Vec<_> = work.crates.iter().collect();
    crates.sort_by_key(|one| &one.folder);
    let mut notes: Vec<_> = crates.iter().filter_map(|one| note_on(one)).collect();
    notes.extend(crates.is_empty().then(notes::no_crate));
    let comments = crates.iter().filter_map(|one| {
        let (crate_name, comment) = (one.name(), one.comment.as_ref()?);
        Some(Comment { crate_name, text: comment.text.clone(), mark: comment.mark_as_text() })
    });
    Row {
        student: work.name.clone(),
        verdicts: exercises.iter().map(|it| progress.get(&it.name)?.verdict).collect(),
        notes: notes::in_one_cell(&notes),
        comments: comments.collect(),
    }
}

fn note_on(one: &StudentCrate) -> Option<String> {
    let label = one.name();
    match (&one.trouble, &one.marks.not_built) {
        (Some(why), _) => Some(tr!("{label} could not be marked: {why}", label, why)),
        _ if one.marks.is_unchanged => Some(notes::unchanged(&label, &one.origin)),
        (_, reason) => {
            reason.as_ref().map(|(why, was_refused)| notes::not_built(&label, *was_refused, why))
        }
    }
}
