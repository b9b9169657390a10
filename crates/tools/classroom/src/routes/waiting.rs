//! Safari and many proxies give a request up after 60 seconds, and a build may wait for longer.
//!
//! So a page says how long it can wait, as in `Prefer: wait=20`. If the reply is not ready by then,
//! it gets the status 202, and in `later` the route on which to go on waiting.

use super::callers::Caller;
use super::replies::Later;
use super::reply::{InRoom, Reply};
use crate::jobs::slow_replies::SlowReply;
use crate::refusal;
use crate::room::Room;
use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use language::tr;
use std::time::Duration;

pub async fn limit(State(room): InRoom, request: Request, next: Next) -> Reply<Response> {
    let Some(patience) = patience_of(&request) else { return Ok(next.run(request).await) };
    // An early answer would cut an upload off, so the time starts when the body is dropped.
    let (held_by_body, body_is_dropped) = tokio::sync::oneshot::channel::<()>();
    let request = request.map(|body| {
        Body::new(body.map_frame(move |frame| {
            let _held = &held_by_body;
            frame
        }))
    });
    let mut reply: SlowReply = Box::pin(next.run(request));
    tokio::select! {
        response = &mut reply => Ok(response),
        _ = body_is_dropped => wait_for(reply, patience, &room).await,
    }
}

pub async fn go_on(
    State(room): InRoom,
    _: Caller,
    Path(key): Path<String>,
    request: Request,
) -> Reply<Response> {
    let gone = || refusal::not_found(tr!("That reply is no longer kept. Try again."));
    let reply = room.slow_replies.take(&key).ok_or_else(gone)?;
    wait_for(reply, patience_of(&request).unwrap_or(Duration::MAX), &room).await
}

async fn wait_for(mut reply: SlowReply, patience: Duration, room: &Room) -> Reply<Response> {
    if let Ok(response) = tokio::time::timeout(patience, &mut reply).await {
        return Ok(response);
    }
    let later = format!("/api/replies/{}", room.slow_replies.keep(reply)?);
    Ok((StatusCode::ACCEPTED, Json(Later { later })).into_response())
}

fn patience_of(request: &Request) -> Option<Duration> {
    let seconds = request.headers().get("prefer")?.to_str().ok()?.strip_prefix("wait=")?;
    // With no time at all, even a refusal of the caller would be kept.
    seconds.parse().ok().filter(|&seconds| seconds > 0).map(Duration::from_secs)
}
