//! What the teacher does to one student, or to their work.

use super::callers::AsTeacher;
use super::replies::{Done, NewCode};
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::store::keys::Keys;
use crate::store::student_crate::Comment;
use crate::{limits, refusal};
use anyhow::ensure;
use axum::Json;
use axum::extract::{Path, State};
use language::tr;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Renaming {
    name: String,
}

#[derive(Deserialize)]
pub struct Merging {
    into: String,
}

pub async fn rename(
    State(room): InRoom,
    _: AsTeacher,
    Path(id): Path<String>,
    Json(Renaming { name }): Json<Renaming>,
) -> Reply {
    blocking(move || room.class.rename(&id, &name)).await?;
    Ok(Json(Done {}))
}

pub async fn remove(State(room): InRoom, _: AsTeacher, Path(id): Path<String>) -> Reply {
    blocking(move || room.class.remove(&id)).await?;
    Ok(Json(Done {}))
}

pub async fn merge(
    State(room): InRoom,
    _: AsTeacher,
    Path(id): Path<String>,
    Json(Merging { into }): Json<Merging>,
) -> Reply {
    blocking(move || room.class.merge(&id, &into)).await?;
    Ok(Json(Done {}))
}

pub async fn new_code(
    State(room): InRoom,
    _: AsTeacher,
    Path(id): Path<String>,
) -> Reply<Json<NewCode>> {
    let student = room.class.with_id(&id)?;
    let renew = move || {
        ensure!(student.copy_of.is_none(), refusal::invalid(tr!("Choose another student.")));
        student.change_keys(Keys::renew)?.map(|()| student.personal_code())
    };
    Ok(Json(NewCode { personal_code: blocking(renew).await? }))
}

/// All are signed out, even if that cannot be written for one of them.
pub async fn sign_all_out(State(room): InRoom, _: AsTeacher) -> Reply {
    let sign_out = move || {
        let students = room.class.students().into_iter();
        let results: Vec<_> =
            students.map(|it| it.change_keys(|keys| keys.devices.tokens.clear())).collect();
        results.into_iter().collect::<anyhow::Result<()>>()
    };
    blocking(sign_out).await?;
    Ok(Json(Done {}))
}

pub async fn comment(
    State(room): InRoom,
    _: AsTeacher,
    Path((id, name)): Path<(String, String)>,
    Json(Comment { text, mark }): Json<Comment>,
) -> Reply {
    let write = move || {
        let is_a_mark = mark.is_null() || mark.is_number() || mark.is_string();
        ensure!(is_a_mark, refusal::invalid(tr!("A mark is a number, or a few letters.")));
        let comment = Comment { text: text.trim().into(), mark };
        let letters = comment.mark_as_text().map_or(0, |mark| mark.chars().count());
        ensure!(
            comment.text.chars().count() <= limits::COMMENT && letters <= limits::MARK,
            refusal::too_large(tr!(
                "A comment has {comment} characters at most, and a mark has {mark}.",
                comment = limits::COMMENT,
                mark = limits::MARK
            ))
        );
        room.class.with_id(&id)?.work().find(&name)?.set_comment(comment)
    };
    blocking(write).await?;
    Ok(Json(Done {}))
}
