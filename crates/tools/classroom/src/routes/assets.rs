//! A student's own pictures and sounds.

use super::callers::AsStudent;
use super::replies::{Asset, Done};
use super::reply::{InRoom, Reply};
use crate::jobs::marking::AFTER_A_SAVE;
use crate::jobs::queue::blocking;
use crate::jobs::tools;
use crate::{limits, refusal};
use anyhow::{Result, ensure};
use axum::Json;
use axum::extract::{Path, Request, State};
use axum::http::header;
use course::asset_code;
use http_body_util::BodyExt;
use language::{shortened, tr};
use std::time::Instant;
use tempfile::{NamedTempFile, TempPath};
use tokio::io::AsyncWriteExt;

/// The body is the file, as it was downloaded or photographed.
pub async fn add(
    State(room): InRoom,
    AsStudent(student): AsStudent,
    Path((name, file)): Path<(String, String)>,
    request: Request,
) -> Reply<Json<Asset>> {
    let place = room.queue.join(&student.id)?;
    let upload = receive(&file, request).await?;
    let convert = move || {
        let converted = tools::convert(&room.curriculum.catalog.root, &file, &upload)?;
        let mut work = student.work();
        let kept_as = work.add_asset(&name, &converted.file_name, &converted.bytes)?;
        work.find(&name)?.mark_at = Some(Instant::now() + AFTER_A_SAVE);
        Ok(Json(Asset {
            path: format!("assets/{kept_as}"),
            line: asset_code::constant(&kept_as),
            example: asset_code::example(&kept_as),
            notes: converted.notes,
        }))
    };
    Ok(place.run(convert).await?)
}

/// It waits for its turn on the disk, so that a class's photographs do not fill the memory.
async fn receive(file: &str, request: Request) -> Result<TempPath> {
    let too_large = || {
        let (file, megabytes) = (shortened(file), limits::UPLOAD_BYTES / 1_000_000);
        refusal::too_large(tr!("{file} is larger than {megabytes} MB.", file, megabytes))
    };
    let length = request.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|it| it.to_str().ok()?.parse::<u64>().ok()).unwrap_or(0);
    ensure!(length <= limits::UPLOAD_BYTES as u64, too_large());
    let mut body = request.into_body();
    let (upload, path) = NamedTempFile::new()?.into_parts();
    let (mut upload, mut size) = (tokio::fs::File::from_std(upload), 0);
    while let Some(frame) = body.frame().await {
        let bytes = frame.map_err(refusal::invalid)?.into_data().unwrap_or_default();
        size += bytes.len();
        ensure!(size <= limits::UPLOAD_BYTES, too_large());
        upload.write_all(&bytes).await?;
    }
    upload.flush().await?;
    Ok(path)
}

pub async fn delete(
    AsStudent(student): AsStudent,
    Path((name, file)): Path<(String, String)>,
) -> Reply {
    let delete = move || {
        let mut work = student.work();
        let found = work.find(&name)?;
        found.mark_at = Some(Instant::now() + AFTER_A_SAVE);
        found.delete_asset(&format!("assets/{file}"))
    };
    blocking(delete).await?;
    Ok(Json(Done {}))
}
