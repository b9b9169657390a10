//! The board, and what the teacher does to the whole class.

use super::callers::AsTeacher;
use super::replies::{Class, Done};
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::plan::Period;
use crate::store::names;
use crate::{board, refusal, troubles};
use axum::Json;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Change {
    open: Option<bool>,
    name: Option<String>,
}

#[derive(Deserialize)]
pub struct Today {
    exercises: Vec<String>,
}

#[derive(Deserialize)]
pub struct Link {
    link: String,
}

pub async fn class(State(room): InRoom, _: AsTeacher) -> Reply<Json<Class>> {
    let read = move || {
        let (students, settings) = (room.class.students(), room.class.settings());
        let rows = board::rows_for_the_teacher(&room.curriculum, &students);
        let waiting = students
            .iter()
            .map(|it| it.work().crates.iter().filter(|one| one.may_be_stale).count());
        Ok(Json(Class {
            name: settings.name,
            code: settings.code,
            open: settings.is_open,
            today: settings.today,
            addresses: room.addresses.clone(),
            waiting: waiting.sum(),
            troubles: troubles::in_class(&room.class),
            gallery: super::gallery::games(&room, true),
            stuck: board::stuck(&rows),
            students: rows,
            votes: board::votes(&students),
        }))
    };
    Ok(blocking(read).await?)
}

pub async fn change(State(room): InRoom, _: AsTeacher, Json(change): Json<Change>) -> Reply {
    let name = change.name.as_deref().map(names::tidied).transpose()?;
    let change = move || {
        room.class.change_settings(|settings| {
            settings.is_open = change.open.unwrap_or(settings.is_open);
            name.into_iter().for_each(|name| settings.name = name);
        })
    };
    blocking(change).await?;
    Ok(Json(Done {}))
}

pub async fn set_today(State(room): InRoom, _: AsTeacher, Json(asked): Json<Today>) -> Reply {
    let mut today = Vec::new();
    for name in &asked.exercises {
        let name = &room.curriculum.exercise(name).map_err(refusal::invalid)?.name;
        if !today.contains(name) {
            today.push(name.clone());
        }
    }
    blocking(move || room.class.change_settings(|settings| settings.today = today)).await?;
    Ok(Json(Done {}))
}

pub async fn periods(State(room): InRoom, _: AsTeacher) -> Json<Vec<Period>> {
    Json(room.curriculum.plan().periods.clone())
}

pub async fn qr_code(_: AsTeacher, Query(Link { link }): Query<Link>) -> Reply<impl IntoResponse> {
    let picture = QrCode::new(link).map_err(refusal::invalid)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
