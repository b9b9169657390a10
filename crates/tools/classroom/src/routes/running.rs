//! Run and Check. Every verdict is made here, from the files on the disk.

use super::callers::Reader;
use super::replies::{self, Moment, Verdict};
use super::reply::{InRoom, Reply};
use crate::jobs::builds::Build;
use crate::jobs::causes::mark_for;
use crate::jobs::marking::Snapshot;
use crate::jobs::messages;
use crate::jobs::queue::blocking;
use crate::room::Room;
use anyhow::Result;
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use course::browser::delta;
use course::exercise::judge;
use course::exercise::words::in_words;
use sandbox::Compiled;
use serde::Deserialize;

const DELTA: &str = "application/octet-stream";

pub async fn build(
    State(room): InRoom,
    reader: Reader,
    Path(name): Path<String>,
) -> Reply<Json<replies::Build>> {
    let place = room.queue.join(reader.line())?;
    let run = move || Ok(Json(describe(&compile(&room, &reader, &name)?.1)));
    Ok(place.run(run).await?)
}

pub async fn check(
    State(room): InRoom,
    reader: Reader,
    Path((name, exercise)): Path<(String, String)>,
) -> Reply<Json<Verdict>> {
    room.curriculum.exercise(&exercise)?;
    let place = room.queue.join(reader.line())?;
    let check = move || {
        let exercise = room.curriculum.exercise(&exercise)?;
        let (snapshot, build) = compile(&room, &reader, &name)?;
        let judgement = snapshot.check(&build.compiled, exercise)?;
        if !reader.is_teacher {
            snapshot.note_check(exercise, mark_for(&build.compiled, &judgement))?;
        }
        let in_lab = |it: &judge::Moment| Moment {
            replay: exercise.checks[it.check].replay.clone(),
            frame: it.frame,
        };
        Ok(Json(Verdict {
            build: describe(&build),
            result: judgement.verdict.word(),
            verdict: anstream::adapter::strip_str(&in_words(exercise, &judgement)).to_string(),
            moment: judgement.moment.as_ref().map(in_lab),
            why: judgement.why,
        }))
    };
    Ok(place.run(check).await?)
}

fn compile<'a>(room: &'a Room, reader: &'a Reader, name: &str) -> Result<(Snapshot<'a>, Build)> {
    let snapshot = Snapshot::take(&room.curriculum, &reader.owner, name)?;
    let build = snapshot.build(&room.builds)?;
    Ok((snapshot, build))
}

fn describe(Build { compiled, key }: &Build) -> replies::Build {
    let ok = matches!(compiled, Compiled::Built { .. });
    let module = ok.then(|| format!("/api/modules/{key}"));
    replies::Build { ok, messages: messages::of(compiled), module }
}

#[derive(Deserialize)]
pub struct Known {
    /// The key of a module that the page has.
    since: Option<u64>,
}

/// With `since`, the reply is a delta, unless that module is no longer kept.
pub async fn module(
    State(room): InRoom,
    reader: Reader,
    Path(key): Path<u64>,
    Query(Known { since }): Query<Known>,
) -> Reply<impl IntoResponse> {
    let read = move || {
        let module = |key| room.builds.module(&reader.owner.id, key);
        Ok(match (module(key)?, since.and_then(|key| module(key).ok())) {
            (new, Some(old)) => ([(header::CONTENT_TYPE, DELTA)], delta::between(&old, &new)?),
            (new, None) => ([(header::CONTENT_TYPE, "application/wasm")], new),
        })
    };
    Ok(blocking(read).await?)
}
