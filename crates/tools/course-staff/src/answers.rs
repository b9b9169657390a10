//! The other right answers and the wrong ones, which test the exercises' checks.

use course::exercise::places::TEACHERS;
use course::files;
use std::path::{Path, PathBuf};

pub const OURS: &str = "crates/tools/course-staff/tests/answers";

/// The diffs in the folder `right` or `wrong`, each with the name of its exercise. A teacher's are
/// beside their solutions.
pub fn of_kind(root: &Path, kind: &str) -> Vec<(String, PathBuf)> {
    let folders = [root.join(OURS), root.join(TEACHERS).join("solutions")];
    let paths = folders.map(|folder| files::children(&folder.join(kind)).unwrap_or_default());
    let with_exercise = |path: PathBuf| {
        let stem = files::name(&path.with_extension(""));
        (stem.split('-').next().unwrap_or_default().to_string(), path)
    };
    paths
        .concat()
        .into_iter()
        .filter(|it| files::has_extension(it, "diff"))
        .map(with_exercise)
        .collect()
}
