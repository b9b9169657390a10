//! Answers to the predictions in the lessons.

use super::callers::{AsStudent, AsTeacher};
use super::replies::Done;
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::{limits, refusal};
use anyhow::{Result, ensure};
use axum::Json;
use axum::extract::{Path, State};
use language::tr;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Answer {
    words: String,
}

pub async fn answer(
    State(room): InRoom,
    AsStudent(student): AsStudent,
    Path(prediction): Path<String>,
    Json(Answer { words }): Json<Answer>,
) -> Reply {
    let answer = move || {
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let too_long = || tr!("An answer has {most} characters at most.", most = limits::ANSWER);
        ensure!(words.chars().count() <= limits::ANSWER, refusal::too_large(too_long()));
        check_it_is_in_a_page(&room.curriculum.catalog.root, &prediction)?;
        student.work().answer(&prediction, &words)
    };
    blocking(answer).await?;
    Ok(Json(Done {}))
}

/// A prediction is named by its page and its number, as in `lessons/3-turtle-jump/1`.
fn check_it_is_in_a_page(root: &std::path::Path, prediction: &str) -> Result<()> {
    let (page, number) = prediction.rsplit_once('/').unwrap_or_default();
    let is_plain = |part: &str| {
        !part.is_empty() && part.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    let is_a_page = page.split('/').all(is_plain)
        && (page == "index" || root.join(format!("docs/{page}.md")).is_file());
    let is_a_number = number.parse::<u8>().is_ok_and(|parsed| parsed.to_string() == number);
    ensure!(is_a_page && is_a_number, refusal::not_found(tr!("There is no such prediction.")));
    Ok(())
}

pub async fn clear(State(room): InRoom, _: AsTeacher, Path(prediction): Path<String>) -> Reply {
    let clear = move || {
        room.class.students().iter().try_for_each(|student| {
            let mut work = student.work();
            let has_answered = work.answers.by_prediction.contains_key(&prediction);
            if has_answered { work.answer(&prediction, "") } else { Ok(()) }
        })
    };
    blocking(clear).await?;
    Ok(Json(Done {}))
}
