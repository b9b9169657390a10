//! One number for all that decides a verdict, apart from the crate and the exercise.

use anyhow::Result;
use course::files;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// What a game is built with, and what judges it.
const FOLDERS: [&str; 6] = [
    "assets",
    "crates/common/src",
    "crates/tools/course/src/build",
    "crates/tools/course/src/exercise",
    "crates/tools/sandbox",
    "crates/tools/support/src",
];
const FILES: [&str; 2] = ["Cargo.lock", ".cargo/config.toml"];

/// It depends on what is in the files, and not on their dates or on where the course is.
pub fn of_course(root: &Path, compiler_version: &str) -> Result<u64> {
    let mut paths: Vec<_> = FILES.iter().map(|file| root.join(file)).collect();
    for folder in FOLDERS {
        paths.extend(files::walk(&root.join(folder))?);
    }
    let mut hasher = DefaultHasher::new();
    compiler_version.hash(&mut hasher);
    for path in paths.iter().filter(|path| path.is_file()) {
        (files::relative(path, root), files::read_bytes(path)?).hash(&mut hasher);
    }
    Ok(hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_what_is_in_the_files_and_not_their_dates() {
        let course = testkit::Folder::new();
        FOLDERS.iter().for_each(|folder| drop(course.write(&format!("{folder}/a.rs"), "")));
        let after_writing = |path: &str, text: &str| {
            course.write(path, text);
            of_course(&course.path, "1.88").unwrap()
        };
        let first = after_writing("crates/common/src/frame.rs", "one");
        assert_eq!(after_writing("crates/common/src/frame.rs", "one"), first);
        assert_eq!(after_writing("docs/lab.md", "new"), first);
        assert_ne!(of_course(&course.path, "1.89").unwrap(), first);
        assert_ne!(after_writing("crates/common/src/frame.rs", "two"), first);
    }
}
