//! The games that everybody in the class can play. No route gives their source.

use super::callers::{AsTeacher, Caller, TEACHERS_LINE};
use super::replies::{Done, Game, Games};
use super::reply::{InRoom, Reply};
use crate::jobs::queue::blocking;
use crate::refusal;
use crate::room::Room;
use crate::store::gallery::{Exhibit, Gallery};
use crate::store::names;
use anyhow::Result;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use course::program::same_name;
use language::tr;
use sandbox::{Compiled, Files};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Showing {
    title: String,
    show_name: bool,
}

/// Only the teacher is told whose they are.
pub fn games(room: &Room, is_teacher: bool) -> Vec<Game> {
    let exhibits = room.class.gallery.lock().unwrap().games.clone();
    let describe = |(game, number): (Exhibit, usize)| {
        let author = room.class.with_id(&game.student).ok().filter(|_| game.shows_name);
        Game {
            title: if game.title.is_empty() { tr!("Game {number}", number) } else { game.title },
            module: format!("/api/games/{}", game.key),
            name: author.map(|student| student.work().name.clone()),
            source: is_teacher.then_some((game.student, game.crate_name)),
        }
    };
    exhibits.into_iter().zip(1..).map(describe).collect()
}

pub async fn list(State(room): InRoom, _: Caller) -> Reply<Json<Games>> {
    Ok(Json(blocking(move || Ok(Games { games: games(&room, false) })).await?))
}

pub async fn module(
    State(room): InRoom,
    caller: Caller,
    Path(key): Path<String>,
) -> Reply<impl IntoResponse> {
    let place = room.queue.join(caller.line())?;
    let build = move || {
        let contents = room.class.gallery.lock().unwrap().contents(&key)?;
        room.builds.module(TEACHERS_LINE, compile(&room, &contents)?)
    };
    Ok(([(header::CONTENT_TYPE, "application/wasm")], place.run(build).await?))
}

/// Gives the key of the build.
fn compile(room: &Room, contents: &Files) -> Result<u64> {
    let build = room.builds.compile(TEACHERS_LINE, contents)?;
    match build.compiled {
        Compiled::Built { .. } => Ok(build.key),
        _ => Err(refusal::invalid(tr!("It does not compile. Press Run to see why."))),
    }
}

/// The body may be empty.
pub async fn show(
    State(room): InRoom,
    _: AsTeacher,
    Path((id, name)): Path<(String, String)>,
    body: Bytes,
) -> Reply {
    let asked = (!body.is_empty()).then(|| serde_json::from_slice(&body).map_err(refusal::invalid));
    let Showing { title, show_name } = asked.transpose()?.flatten().unwrap_or_default();
    let title = if title.trim().is_empty() { String::new() } else { names::tidied(&title)? };
    let place = room.queue.join(TEACHERS_LINE)?;
    let show = move || {
        let student = room.class.with_id(&id)?;
        let copy = student.work().find(&name).and_then(|it| Ok((it.name(), Gallery::copy_of(it)?)));
        let (crate_name, contents) = copy?;
        compile(&room, &contents)?;
        let game =
            Exhibit { key: String::new(), student: id, crate_name, title, shows_name: show_name };
        room.class.gallery.lock().unwrap().add(game, &contents)
    };
    place.run(show).await?;
    Ok(Json(Done {}))
}

pub async fn take_away(
    State(room): InRoom,
    _: AsTeacher,
    Path((id, name)): Path<(String, String)>,
) -> Reply {
    let is_meant = move |game: &Exhibit| game.student == id && same_name(&game.crate_name, &name);
    blocking(move || room.class.gallery.lock().unwrap().remove(is_meant)).await?;
    Ok(Json(Done {}))
}
