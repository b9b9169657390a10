//! Joining the class, and coming back to it.

use super::callers::AsStudent;
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::{board, refusal, secrets};
use axum::Json;
use axum::extract::{ConnectInfo, State};
use language::tr;
use serde::Deserialize;
use serde_json::json;
use std::net::SocketAddr;

#[derive(Deserialize)]
pub struct Joining {
    code: String,
    name: String,
}

#[derive(Deserialize)]
pub struct Resuming {
    personal_code: String,
}

pub async fn join(
    State(room): InRoom,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Json(Joining { code, name }): Json<Joining>,
) -> Reply {
    let is_right = secrets::is_same(&room.class.code, &secrets::tidied(&code));
    room.class_code_guesses.admit(from.ip(), is_right).await?;
    if !is_right {
        return Err(refusal::forbidden(tr!("That is not this class's code.")).into());
    }
    let student = blocking(move || room.class.join(&name)).await?;
    let identity = &student.identity;
    Ok(Json(json!({ "token": identity.token, "personal_code": identity.personal_code })))
}

pub async fn resume(
    State(room): InRoom,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Json(Resuming { personal_code }): Json<Resuming>,
) -> Reply {
    let found = room.class.find(|it| &it.personal_code, &secrets::tidied(&personal_code));
    room.personal_code_guesses.admit(from.ip(), found.is_some()).await?;
    let unknown = || tr!("Nobody has that personal code. Your teacher can look yours up.");
    let student = found.ok_or_else(|| refusal::forbidden(unknown()))?;
    Ok(Json(json!({ "token": student.identity.token })))
}

/// The student's own row of the board, and their answers.
pub async fn me(State(room): InRoom, AsStudent(student): AsStudent) -> Reply {
    let read = move || {
        let mut me = json!(board::row(&room.curriculum, &student));
        me["answers"] = json!(student.work().answers.by_prediction);
        Ok(Json(me))
    };
    Ok(blocking(read).await?)
}
