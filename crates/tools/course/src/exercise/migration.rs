//! Moves a teacher's exercises, and their answers, from where they once had to be into `teacher`.

use super::places::{OURS, TEACHERS, files_in};
use crate::catalog::Catalog;
use crate::files;
use crate::terminal::remark;
use anyhow::{Result, ensure};
use language::tr;
use std::path::Path;

const OLD_FOLDERS: [&str; 2] = ["crates/tools/course/exercises", "crates/course/exercises"];

pub fn move_teachers_exercises(catalog: &Catalog) -> Result<()> {
    let root = &catalog.root;
    for old in OLD_FOLDERS.map(|folder| root.join(folder)) {
        for path in files_in(&old) {
            let (place, stem) = (path.strip_prefix(&old)?, files::name(&path.with_extension("")));
            let program = files::name(place.parent().unwrap_or(place));
            // Unzipping a new course over an old one leaves the course's own here too.
            if root.join(OURS).join("exercises").join(place).exists()
                || catalog.of_course(&program).is_err()
            {
                continue;
            }
            // Its name was what follows the first `-`, whatever came before that.
            let (start, name) = stem.split_once('-').unwrap_or(("", &stem));
            let file = if start.parse::<u64>().is_ok() { &stem } else { name };
            move_answers(root, name)?;
            move_file(root, &path, &format!("exercises/{program}/{file}.toml"))?;
        }
    }
    Ok(())
}

fn move_answers(root: &Path, exercise: &str) -> Result<()> {
    let folder = root.join(OURS).join("solutions");
    for path in files::walk(&folder).unwrap_or_default() {
        if files::name(&path).split(['-', '.']).next() == Some(exercise) {
            move_file(root, &path, &format!("solutions/{}", files::relative(&path, &folder)))?;
        }
    }
    Ok(())
}

fn move_file(root: &Path, path: &Path, place: &str) -> Result<()> {
    let (from, to) = (files::relative(path, root), format!("{TEACHERS}/{place}"));
    ensure!(
        !root.join(&to).exists(),
        tr!("{from} belongs in {to}, and a file is already there: keep one of the two", from, to)
    );
    files::rename(path, &root.join(&to))?;
    remark(tr!("Moved {from} to {to}.", from, to));
    Ok(())
}
