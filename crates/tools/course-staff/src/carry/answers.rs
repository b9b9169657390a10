//! Writes again the answers whose diffs no longer fit their program.

use super::edit::{Edit, Files};
use super::report::Report;
use anyhow::Result;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::program::{Program, Sources};
use course::{diff, files};
use std::path::{Path, PathBuf};

const CONTEXT: usize = 3;

pub fn carry(catalog: &Catalog, program: &Program, edit: &Edit, report: &mut Report) -> Result<()> {
    for path in answers_to(catalog, program)? {
        let text = files::read(&path)?;
        if applied(&text, &edit.after).is_some() {
            continue;
        }
        let answer = applied(&text, &edit.before);
        match answer.and_then(|mut answer| edit.make_in(&mut answer).is_empty().then_some(answer)) {
            Some(answer) => {
                let introduction =
                    text.split_inclusive('\n').take_while(|line| !line.starts_with("--- "));
                let diff = as_diff(&catalog.root, program, &edit.after, &answer);
                report.write(&path, &(introduction.collect::<String>() + &diff))?;
            }
            None => report.conflict(&path)?,
        }
    }
    Ok(())
}

fn answers_to(catalog: &Catalog, program: &Program) -> Result<Vec<PathBuf>> {
    let mut exercises = Exercise::all(catalog)?;
    exercises.retain(|exercise| exercise.program == program.name);
    let mut paths = Vec::from_iter(exercises.iter().map(|it| it.solution_path(&catalog.root)));
    paths.retain(|path| path.exists());
    let others =
        ["right", "wrong"].map(|kind| crate::answers::of_kind(&catalog.root, kind)).concat();
    let is_wanted = |(answered, _): &(String, _)| exercises.iter().any(|it| it.name == *answered);
    paths.extend(others.into_iter().filter(is_wanted).map(|(_, path)| path));
    Ok(paths)
}

fn applied(diff: &str, files: &Files) -> Option<Files> {
    let mut sources = Sources { files: files.clone(), ..Sources::default() };
    diff::apply(diff, &mut sources).ok().map(|()| sources.files)
}

/// As `cargo course diff` prints it.
fn as_diff(root: &Path, program: &Program, start: &Files, answer: &Files) -> String {
    let mut text = String::new();
    for (name, new) in answer.iter().filter(|(name, new)| start.get(*name) != Some(new)) {
        let old = start.get(name);
        let path =
            old.map_or("/dev/null".into(), |_| files::relative(&program.path_of(name), root));
        let hunks = diff::hunks(old.map_or("", String::as_str), new, CONTEXT).join("\n");
        text += &format!("--- {path}\n+++ my/answer/src/{name}\n{hunks}\n");
    }
    text
}
