//! The board, and what the teacher does to the class.

use super::callers::AsTeacher;
use super::replies::{Class, Done};
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::{board, refusal};
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Joining {
    open: bool,
}

#[derive(Deserialize)]
pub struct Renaming {
    name: String,
}

#[derive(Deserialize)]
pub struct Link {
    link: String,
}

pub async fn class(State(room): InRoom, _: AsTeacher) -> Reply<Json<Class>> {
    let read = move || {
        let students = room.class.students();
        let rows = board::rows_for_the_teacher(&room.curriculum, &students);
        Ok(Json(Class {
            code: room.class.code.clone(),
            open: room.class.is_open(),
            addresses: room.addresses.clone(),
            time: crate::clock::now(),
            stuck: board::stuck(&rows),
            students: rows,
            votes: board::votes(&students),
        }))
    };
    Ok(blocking(read).await?)
}

pub async fn set_joining(State(room): InRoom, _: AsTeacher, Json(joining): Json<Joining>) -> Reply {
    blocking(move || room.class.set_open(joining.open)).await?;
    Ok(Json(Done {}))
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

pub async fn qr_code(_: AsTeacher, Query(Link { link }): Query<Link>) -> Reply<impl IntoResponse> {
    let picture = QrCode::new(link).map_err(refusal::invalid)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
