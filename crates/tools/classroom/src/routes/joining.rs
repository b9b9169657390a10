//! Joining the class, coming back to it, and signing out.

use super::callers::{AsStudent, token_in};
use super::replies::{Done, Joined, Me, Resumed};
use super::reply::{InRoom, Reply};
use crate::connections::Peer;
use crate::jobs::queue::blocking;
use crate::store::keys::Keys;
use crate::{board, refusal, secrets};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use language::tr;
use serde::Deserialize;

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
    Extension(from): Extension<Peer>,
    Json(Joining { code, name }): Json<Joining>,
) -> Reply<Json<Joined>> {
    let is_right = secrets::is_same(&room.class.settings().code, &secrets::tidied(&code));
    room.class_code_guesses.admit(from.address, is_right).await?;
    if !is_right {
        return Err(refusal::forbidden(tr!("That is not this class's code.")).into());
    }
    let student = blocking(move || room.class.join(&name)).await?;
    let personal_code = student.personal_code();
    let token = blocking(move || student.sign_in()).await?;
    Ok(Json(Joined { token, personal_code }))
}

pub async fn resume(
    State(room): InRoom,
    Extension(from): Extension<Peer>,
    Json(Resuming { personal_code }): Json<Resuming>,
) -> Reply<Json<Resumed>> {
    let code = secrets::tidied(&personal_code);
    let found = room.class.find(|it| it.keys().has_code(&code));
    room.personal_code_guesses.admit(from.address, found.is_some()).await?;
    let unknown = || tr!("Nobody has that personal code. Your teacher can look yours up.");
    let student = found.ok_or_else(|| refusal::forbidden(unknown()))?;
    Ok(Json(Resumed { token: blocking(move || student.sign_in()).await? }))
}

pub async fn sign_out(AsStudent(student): AsStudent, headers: HeaderMap) -> Reply {
    let forget = move |keys: &mut Keys| keys.devices.tokens.retain(|it| it != token_in(&headers));
    blocking(move || student.change_keys(forget)).await?;
    Ok(Json(Done {}))
}

/// The student's own row of the board, and their answers. Whoever has this device next can ask too,
/// so it does not have the personal code.
pub async fn me(State(room): InRoom, AsStudent(student): AsStudent) -> Reply<Json<Me>> {
    let read = move || {
        let row = board::row(&room.curriculum, &student);
        let answers = student.work().answers.by_prediction.clone();
        Ok(Json(Me { row, answers, today: room.class.settings().today }))
    };
    Ok(blocking(read).await?)
}
