//! What can be taken away: a game, a crate, and the marks.

use super::callers::{AsTeacher, Reader};
use super::reply::{InRoom, Reply};
use crate::jobs::marking::Snapshot;
use crate::jobs::queue::blocking;
use crate::room::Room;
use crate::store::student::Student;
use crate::{board, refusal};
use anyhow::Result;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use course::browser::loop_guard;
use course::files;
use language::tr;
use mark::spreadsheet::{Row, Spreadsheet};
use sandbox::Compiled;
use std::io::{Cursor, Write};
use std::sync::Arc;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// What a crate has beside its manifest, sources and assets.
const OTHER_FILES: [&str; 2] = ["Cargo.lock", ".cargo/config.toml"];
const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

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
    let pack = move |owner: &Student| {
        let (name, contents) = {
            let mut work = owner.work();
            let found = work.find(&name)?;
            let read = |path| {
                Some((String::from(path), files::read_bytes(&found.folder.join(path)).ok()?))
            };
            let mut contents = found.contents()?;
            contents.extend(OTHER_FILES.into_iter().filter_map(read));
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

pub async fn marks_as_csv(State(room): InRoom, _: AsTeacher) -> Reply<Response> {
    Ok(attachment("text/csv; charset=utf-8", blocking(|| marks(room)?.csv()).await?))
}

pub async fn marks_as_workbook(State(room): InRoom, _: AsTeacher) -> Reply<Response> {
    Ok(attachment(WORKBOOK, blocking(|| marks(room)?.workbook()).await?))
}

/// It first marks all that has changed.
fn marks(room: Arc<Room>) -> Result<Spreadsheet> {
    let exercises = room.curriculum.exercises();
    let mut rows = Vec::new();
    for student in room.class.students() {
        let names: Vec<_> = student.work().crates.iter().map(|one| one.name()).collect();
        for name in names {
            Snapshot::take(&room.curriculum, &student, &name)?.bring_up_to_date(&room.builds)?;
        }
        let work = student.work();
        let verdicts = exercises.iter().map(|it| board::best_verdict(&work, it)).collect();
        rows.push(Row { student: work.name.clone(), verdicts, notes: String::new() });
    }
    rows.sort_by_cached_key(|row| row.student.to_lowercase());
    Ok(Spreadsheet::new(exercises, &rows))
}
