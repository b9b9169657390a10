//! Run and Check. Every verdict is made here, from the files on the disk.

use super::callers::Reader;
use super::reply::{InRoom, Reply};
use crate::jobs::builds::Build;
use crate::jobs::marking::{Snapshot, mark_for};
use crate::jobs::messages;
use crate::jobs::queue::blocking;
use crate::room::Room;
use anyhow::Result;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use course::browser::loop_guard;
use course::commands::check::verdict::in_words;
use sandbox::Compiled;
use serde_json::{Value, json};

pub async fn build(State(room): InRoom, reader: Reader, Path(name): Path<String>) -> Reply {
    let place = room.queue.join(reader.line())?;
    let run = move || Ok(Json(describe(&compile(&room, &reader, &name)?.1)));
    Ok(place.run(run).await?)
}

pub async fn check(
    State(room): InRoom,
    reader: Reader,
    Path((name, exercise)): Path<(String, String)>,
) -> Reply {
    room.curriculum.exercise(&exercise)?;
    let place = room.queue.join(reader.line())?;
    let check = move || {
        let exercise = room.curriculum.exercise(&exercise)?;
        let (snapshot, build) = compile(&room, &reader, &name)?;
        let judgement = snapshot.check(&build.compiled, exercise)?;
        if !reader.is_teacher {
            snapshot.note_check(exercise, mark_for(&build.compiled, &judgement))?;
        }
        let mut reply = describe(&build);
        reply["result"] = judgement.verdict.word().into();
        let verdict = in_words(exercise, &judgement);
        reply["verdict"] = anstream::adapter::strip_str(&verdict).to_string().into();
        reply["why"] = judgement.why.into();
        if let Some(moment) = judgement.moment {
            let replay = &exercise.checks[moment.check].replay;
            reply["moment"] = json!({ "replay": replay, "frame": moment.frame });
        }
        Ok(Json(reply))
    };
    Ok(place.run(check).await?)
}

fn compile<'a>(room: &'a Room, reader: &'a Reader, name: &str) -> Result<(Snapshot<'a>, Build)> {
    let snapshot = Snapshot::take(&room.curriculum, &reader.owner, name)?;
    let build = snapshot.build(&room.builds)?;
    Ok((snapshot, build))
}

fn describe(Build { compiled, key }: &Build) -> Value {
    let ok = matches!(compiled, Compiled::Built { .. });
    let module = ok.then(|| format!("/api/modules/{key}"));
    json!({ "ok": ok, "messages": messages::of(compiled), "module": module })
}

pub async fn module(
    State(room): InRoom,
    reader: Reader,
    Path(key): Path<u64>,
) -> Reply<impl IntoResponse> {
    let read = move || loop_guard::add(&room.builds.module(&reader.owner.identity.id, key)?);
    Ok(([(header::CONTENT_TYPE, "application/wasm")], blocking(read).await?))
}
