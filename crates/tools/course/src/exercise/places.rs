//! Where exercises are kept, and what their files are called.

use crate::files;
use std::path::{Path, PathBuf};

/// The course's `exercises` and `solutions` are in this folder.
pub const OURS: &str = "docs";
/// And a teacher's are in this one, which git ignores.
pub const TEACHERS: &str = "teacher";

/// By their folders, and then by their numbers.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::walk(folder).unwrap_or_default();
    paths.retain(|path| files::has_extension(path, "toml"));
    paths.sort_by_key(|path| (path.parent().map(PathBuf::from), number_and_name(path)));
    paths
}

pub(super) fn name_of(path: &Path) -> String {
    number_and_name(path).1
}

fn number_and_name(path: &Path) -> (u64, String) {
    let stem = files::name(&path.with_extension("")).to_lowercase().replace(' ', "_");
    let numbered =
        stem.split_once('-').and_then(|(it, name)| Some((it.parse().ok()?, name.into())));
    numbered.unwrap_or((u64::MAX, stem))
}
