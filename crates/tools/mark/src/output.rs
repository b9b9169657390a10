//! Where the marks and the feedback go, and how they are told from hand-ins afterwards.

use anyhow::{Context, Result, ensure};
use course::files;
use language::tr;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder with this file in it is ours: it may be written to again, and is not a student's.
pub const FEEDBACK_MARKER: &str = ".this-is-feedback";

/// Fails now, and not after the marking, if the marks could not be written.
pub fn marks_path(hand_ins: &Path, out: Option<&PathBuf>) -> Result<PathBuf> {
    let path = out.cloned().unwrap_or_else(|| free_name(hand_ins));
    let name = path.display();
    ensure!(
        !["zip", "rs", "toml", "xls", "ods"].iter().any(|end| files::has_extension(&path, end)),
        tr!("cannot write the marks to {name}: use a name that ends in .csv or .xlsx", name)
    );
    let is_new = !path.exists();
    let opened = fs::File::options().create(true).append(true).open(&path);
    opened.with_context(|| files::cannot_write(&path))?;
    if is_new {
        fs::remove_file(&path)?;
    }
    Ok(path)
}

/// A teacher may have added to the marks of an earlier run.
fn free_name(hand_ins: &Path) -> PathBuf {
    let folder = if hand_ins.is_dir() { hand_ins } else { hand_ins.parent().unwrap_or(hand_ins) };
    let (mut path, mut number) = (folder.join("marks.csv"), 1);
    while path.symlink_metadata().is_ok() || feedback_folder(&path).exists() {
        number += 1;
        path = folder.join(format!("marks-{number}.csv"));
    }
    path
}

/// Such as `marks.csv` and `marks-2.xlsx`.
pub fn is_marks_file(name: &str) -> bool {
    let stem = name.strip_suffix(".csv").or(name.strip_suffix(".xlsx")).unwrap_or_default();
    stem == "marks" || stem.strip_prefix("marks-").is_some_and(|rest| rest.parse::<u32>().is_ok())
}

/// `marks-feedback` for `marks.csv`.
pub fn feedback_folder(marks: &Path) -> PathBuf {
    marks.with_file_name(format!("{}-feedback", files::name(&marks.with_extension(""))))
}

pub fn is_feedback(folder: &Path) -> bool {
    folder.join(FEEDBACK_MARKER).exists()
}
