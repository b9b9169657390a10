//! What can be taken away: a game, and a crate.

use super::callers::Reader;
use super::reply::{InRoom, Reply};
use crate::jobs::marking::Snapshot;
use crate::refusal;
use crate::store::student::Student;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use course::browser::loop_guard;
use course::student;
use language::tr;
use sandbox::Compiled;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn attachment(kind: &'static str, bytes: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")], bytes)
        .into_response()
}

/// As `cargo course share` makes it.
pub async fn game(
    State(room): InRoom,
    reader: Reader,
    Path(name): Path<String>,
) -> Reply<Response> {
    let place = room.queue.join(reader.line())?;
    let make = move || {
        let build = Snapshot::take(&room.curriculum, &reader.owner, &name)?.build(&room.builds)?;
        let Compiled::Built { module, .. } = build.compiled else {
            return Err(refusal::invalid(tr!("It does not compile. Press Run to see why.")));
        };
        room.player.fill(&name, &loop_guard::add(module.bytes())?)
    };
    Ok(attachment("text/html; charset=utf-8", place.run(make).await?.into()))
}

/// It builds with cargo, in the course's `my` folder.
pub async fn archive(
    State(room): InRoom,
    reader: Reader,
    Path(name): Path<String>,
) -> Reply<Response> {
    let root = room.curriculum.catalog.root.clone();
    let pack = move |owner: &Student| {
        let (name, contents) = {
            let mut work = owner.work();
            let found = work.find(&name)?;
            let mut contents = found.contents()?;
            contents.extend(student::other_files(&root)?);
            (found.name(), contents)
        };
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in contents {
            archive.start_file(format!("{name}/{path}"), SimpleFileOptions::default())?;
            archive.write_all(&bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    let place = room.queue.join(reader.line())?;
    Ok(attachment("application/zip", place.run(move || pack(&reader.owner)).await?))
}
