//! Making a crate, reading it, saving to it, and looking back.

use super::callers::{AsStudent, Caller, Reader};
use super::replies::{self, Comparison, Crate, Saved, Version};
use super::reply::{InRoom, Reply};
use crate::api_names::Name;
use crate::curriculum::Curriculum;
use crate::jobs::marking::AFTER_A_SAVE;
use crate::jobs::queue::blocking;
use crate::refusal;
use crate::store::history::Texts;
use crate::store::paths::Kind;
use crate::store::student_crate::{Changes, StudentCrate};
use anyhow::Result;
use axum::Json;
use axum::extract::{Path, State};
use course::crate_name::check_name;
use course::exercise::Exercise;
use language::translated;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

#[derive(Deserialize)]
pub struct NewCrate {
    name: String,
    from: String,
}

#[derive(Deserialize)]
pub struct Edit {
    version: u64,
    files: Changes,
    /// Saves that follow each other closely are then kept as one version.
    #[serde(default)]
    typing: bool,
}

pub async fn exercises(State(room): InRoom, _: Caller) -> Reply<Json<Vec<replies::Exercise>>> {
    let describe = |exercise: &Exercise| replies::Exercise {
        name: exercise.name.clone(),
        program: exercise.program.clone(),
        crate_name: exercise.crate_name(),
        page: room.curriculum.plan().page_of(&exercise.program).cloned(),
        title: translated(&exercise.title),
        task: translated(&exercise.task),
        hint: translated(&exercise.hint),
    };
    let in_a_page = room.curriculum.exercises().iter().filter(|exercise| !exercise.is_plain_sdl());
    Ok(Json(in_a_page.map(describe).collect()))
}

pub async fn names(State(room): InRoom, _: Caller) -> Json<Vec<Name>> {
    Json(room.curriculum.plan().names.clone())
}

pub async fn create(
    State(room): InRoom,
    AsStudent(student): AsStudent,
    Json(NewCrate { name, from }): Json<NewCrate>,
) -> Reply<Json<Crate>> {
    let create = move || {
        let (curriculum, catalog) = (&room.curriculum, &room.curriculum.catalog);
        check_name(catalog, &name).map_err(refusal::invalid)?;
        let (origin, texts) = (curriculum.program(&from)?.name, curriculum.starting_files(&from)?);
        let mut work = student.work();
        work.add_crate(&name, &origin, texts)?;
        let made = work.find(&name)?;
        made.mark_at = Some(Instant::now() + AFTER_A_SAVE);
        describe(curriculum, made)
    };
    Ok(blocking(create).await?)
}

pub async fn read(
    State(room): InRoom,
    reader: Reader,
    Path(name): Path<String>,
) -> Reply<Json<Crate>> {
    Ok(blocking(move || describe(&room.curriculum, reader.owner.work().find(&name)?)).await?)
}

fn describe(curriculum: &Curriculum, found: &mut StudentCrate) -> Result<Json<Crate>> {
    Ok(Json(Crate {
        version: found.history()?.newest(),
        comment: found.comment.clone(),
        page: curriculum.plan().page_of(&found.origin).cloned(),
        files: found.texts()?,
        assets: found.paths(Kind::Asset)?,
        from: found.origin.clone(),
        is_pass: found.is_pass(),
    }))
}

pub async fn save(
    AsStudent(student): AsStudent,
    Path(name): Path<String>,
    Json(edit): Json<Edit>,
) -> Reply<Json<Saved>> {
    let save = move || {
        let mut work = student.work();
        let found = work.find(&name)?;
        let version = found.save(edit.version, edit.files, edit.typing)?;
        found.mark_at = Some(Instant::now() + AFTER_A_SAVE);
        Ok(Json(Saved { version }))
    };
    Ok(blocking(save).await?)
}

/// The files that the crate started with, and the changes since.
pub async fn original(
    State(room): InRoom,
    reader: Reader,
    Path(name): Path<String>,
) -> Reply<Json<Comparison>> {
    let place = room.queue.join(reader.line())?;
    let compare = move || {
        let (origin, now) = {
            let mut work = reader.owner.work();
            let found = work.find(&name)?;
            (found.origin.clone(), found.texts()?)
        };
        let files = room.curriculum.starting_files(&origin)?;
        Ok(Json(Comparison { changes: changes(&files, &now), files }))
    };
    Ok(place.run(compare).await?)
}

/// From the newest.
pub async fn versions(reader: Reader, Path(name): Path<String>) -> Reply<Json<Vec<Version>>> {
    let list = move || {
        let history = reader.owner.work().find(&name)?.history()?;
        let kept = history.versions.into_iter().rev();
        Ok(Json(
            kept.map(|it| Version { version: it.version, time: it.time, passed: it.passed })
                .collect(),
        ))
    };
    Ok(blocking(list).await?)
}

/// An earlier version's files, and what going back to it would change.
pub async fn version(
    State(room): InRoom,
    reader: Reader,
    Path((name, number)): Path<(String, u64)>,
) -> Reply<Json<Comparison>> {
    let place = room.queue.join(reader.line())?;
    let compare = move || {
        let (files, now) = {
            let mut work = reader.owner.work();
            let found = work.find(&name)?;
            (found.history()?.texts(number)?, found.texts()?)
        };
        Ok(Json(Comparison { changes: changes(&now, &files), files }))
    };
    Ok(place.run(compare).await?)
}

fn changes(old: &Texts, new: &Texts) -> BTreeMap<String, String> {
    let paths: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let diffs = paths.into_iter().filter_map(|path| {
        let text_in = |texts: &Texts| Some(texts.get(path)?.replace("\r\n", "\n"));
        let [old, new] = [old, new].map(|texts| text_in(texts).unwrap_or_default());
        (old != new).then(|| (path.clone(), diffy::create_patch(&old, &new).to_string()))
    });
    diffs.collect()
}
