//! The pages. They hold nothing of any student's, so they need no token.

use super::gate;
use super::replies::Title;
use super::reply::{InRoom, Reply};
use crate::room::Room;
use crate::secrets;
use crate::store::class::Settings;
use axum::Json;
use axum::extract::{Path, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use language::tr;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// No script runs but ours.
const OUR_POLICY: &str =
    "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'";
/// A student's game has no origin, and so can read no token and call no route.
const PLAYERS_POLICY: &str = "sandbox allow-scripts allow-downloads; connect-src data: blob:";

const READERS_PATIENCE: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(200);

pub fn folder(room: &Room) -> PathBuf {
    room.curriculum.catalog.root.join("crates/tools/classroom/src/pages")
}

async fn page(room: &Room, name: &str) -> Reply<Response> {
    let html = tokio::fs::read_to_string(folder(room).join(name)).await?;
    Ok(([(header::CONTENT_SECURITY_POLICY, OUR_POLICY)], Html(html)).into_response())
}

/// It does not say whether the code is right: that would let it be guessed at full speed.
pub async fn join(State(room): InRoom) -> Reply<Response> {
    page(&room, "join/page.html").await
}

pub async fn edit(State(room): InRoom) -> Reply<Response> {
    page(&room, "edit/page.html").await
}

pub async fn board(State(room): InRoom) -> Reply<Response> {
    page(&room, "board/page.html").await
}

pub async fn board_with_key(
    State(room): InRoom,
    Path(key): Path<String>,
    request: Parts,
) -> Reply<Response> {
    let is_right = secrets::is_same(&room.class.settings().teacher_key, &key)
        && gate::check_teachers_place(&request, &room).is_ok();
    let status = if is_right { StatusCode::OK } else { StatusCode::FORBIDDEN };
    Ok((status, board(State(room)).await?).into_response())
}

/// With no program in it. The editor sends it one.
pub async fn player(State(room): InRoom) -> Reply<Response> {
    let html = Html(room.player.fill("", &[])?);
    Ok(([(header::CONTENT_SECURITY_POLICY, PLAYERS_POLICY)], html).into_response())
}

/// Every page shows the class's name, even before anybody has joined.
pub async fn class(State(room): InRoom) -> Json<Title> {
    let Settings { id, name, .. } = room.class.settings();
    Json(Title { id, name })
}

pub async fn chinese() -> impl IntoResponse {
    Json(BTreeMap::from_iter(language::catalogue::messages()))
}

/// While the course's pages are being built, a reader is told so, and a script waits for them.
pub async fn wait_for_site(State(room): InRoom, request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT).and_then(|it| it.to_str().ok());
    let (is_a_reader, start) =
        (accepted.is_some_and(|it| it.contains("text/html")), Instant::now());
    while room.is_building_site.load(Ordering::Relaxed) {
        if is_a_reader && start.elapsed() > READERS_PATIENCE {
            let top = "../".repeat(request.uri().path().matches('/').count() - 1);
            return (StatusCode::SERVICE_UNAVAILABLE, Html(not_yet(&room, &top))).into_response();
        }
        tokio::time::sleep(GLANCE).await;
    }
    next.run(request).await
}

/// `top` leads to the top of the server.
fn not_yet(room: &Room, top: &str) -> String {
    let words = tr!("The course's pages are still being built. This page will open by itself.");
    let first = room.curriculum.exercises().first().map(|it| it.crate_name()).unwrap_or_default();
    let label = tr!("Begin with the first exercise");
    format!(
        r#"<!doctype html><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="5"><link rel="stylesheet" href="./{top}classroom/shared/style.css">
<dialog open><p>{words}</p><a href="./{top}edit/{first}">{label}</a></dialog>"#
    )
}

/// A folder that is asked for without its last `/` is redirected. Behind a proxy the top of the site
/// may be in a folder too, so the new address must be relative.
pub async fn redirect_relatively(request: Request, next: Next) -> Response {
    let folder = request.uri().path().rsplit('/').next().unwrap_or_default().to_string();
    let response = next.run(request).await;
    if response.status() == StatusCode::TEMPORARY_REDIRECT {
        return Redirect::temporary(&format!("./{folder}/")).into_response();
    }
    response
}
