//! The files of the course that students may have.
//!
//! It lists what goes in, and not what stays out. Solutions are also in the tools' tests, and a
//! teacher's copy has classes, hand-ins and marks in folders of any name.

use crate::archive::Entry;
use anyhow::Result;
use course::catalog::Catalog;
use course::files;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Each is a file, or `FOLDER/*.EXTENSION`, or `FOLDER/**.EXTENSION` for any depth.
const OF_THE_COURSE: &str = "
    .cargo/config.toml .gitignore .rustfmt.toml Cargo.lock Cargo.toml LICENSE README.md
    assets/README.md assets/*.bmp assets/*.png assets/*.wav assets/sources/*.svg assets/sources/*.xpm
    assets/sources/*.sh
    docs/*.md docs/demos.toml docs/lessons/*.md docs/zh/*.md docs/zh/lessons/*.md
    docs/pictures/*.png docs/pictures/*.gif docs/replays/*.toml docs/scripts/*.toml
    docs/exercises/**.toml teacher/exercises/**.toml teacher/pages/**.md teacher/pages/**.png
    teacher/pages/**.jpg teacher/pages/**.jpeg teacher/pages/**.gif teacher/pages/**.toml
    crates/README.md crates/common/page/*.js crates/common/page/*.css crates/common/page/*.html
    crates/common/page/fonts/*.woff2 crates/common/page/fonts/LICENSE
    crates/tools/language/zh/*.toml crates/tools/sandbox/guest/*.rs crates/tools/course/guest/*.rs
    crates/tools/testkit/tests/**.rs
    crates/tools/testkit/tests/**.toml crates/tools/testkit/tests/**.csv crates/tools/testkit/tests/**.md";
/// In the folder of a lesson, of `common` or of a tool.
const OF_A_CRATE: &str =
    "Cargo.toml *.rs examples/**.rs src/**.rs src/**.js src/**.css src/**.html";

pub fn entries(catalog: &Catalog) -> Result<Vec<Entry>> {
    let root = &catalog.root;
    let lessons: BTreeSet<_> = catalog.programs.iter().map(|it| it.folder.clone()).collect();
    let mut machinery = files::children(&root.join("crates/tools"))?;
    machinery.retain(|folder| folder.join("Cargo.toml").is_file());
    machinery.push(root.join("crates/common"));

    let mut paths = matching(root, OF_THE_COURSE);
    paths.extend(lessons.iter().chain(&machinery).flat_map(|folder| matching(folder, OF_A_CRATE)));
    paths.iter().map(|path| Entry::read(path, root)).collect()
}

fn matching(top: &Path, patterns: &str) -> Vec<PathBuf> {
    let found = |pattern: &str| {
        let Some((folder, ending)) = pattern.split_once('*') else {
            return vec![top.join(pattern)];
        };
        let list = if ending.starts_with('*') { files::walk } else { files::children };
        let mut paths = list(&top.join(folder)).unwrap_or_default();
        paths.retain(|path| files::has_extension(path, ending.trim_start_matches(['*', '.'])));
        paths
    };
    let all = patterns.split_whitespace().flat_map(found);
    all.filter(|path| path.is_file() && !path.is_symlink()).collect()
}
