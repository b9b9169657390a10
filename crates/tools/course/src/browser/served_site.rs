//! The site that a server hands out. It has a folder of its own, which never holds the solutions.

use crate::cargo::BUILD_TIME;
use crate::on_demand::OnDemand;
use crate::{files, process};
use anyhow::{Result, ensure};
use language::tr;
use std::path::{Path, PathBuf};

pub const SERVED_SITE: &str = "target/served-site";
/// All that the site is made from.
const SOURCES: [&str; 5] = ["README.md", "assets", "crates", "docs", "teacher"];

/// Whether it was built from the course as that is now.
pub fn is_site_current(root: &Path) -> bool {
    files::read(&stamp_in(root)).is_ok_and(|built_from| built_from == fingerprint(root))
}

pub fn build_site_for_server(root: &Path) -> Result<()> {
    let built_from = fingerprint(root);
    let mut build = OnDemand::find("site").expect("it is listed").command(root);
    let is_built = process::capture_stdout(build.arg("--for-server"), BUILD_TIME)?.succeeded();
    ensure!(is_built, tr!("the site cannot be built"));
    files::write(&stamp_in(root), built_from)
}

fn stamp_in(root: &Path) -> PathBuf {
    root.join(SERVED_SITE).join(".fingerprint")
}

fn fingerprint(root: &Path) -> String {
    files::fingerprint(root, &SOURCES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_course_counts_as_a_change() {
        let folder = temp_dir::TempDir::new().unwrap();
        let after_writing = |path: &str| {
            files::write(&folder.path().join(path), "").unwrap();
            fingerprint(folder.path())
        };
        let first = after_writing("docs/lab.md");
        assert_eq!(after_writing("class/ana/game/src/main.rs"), first);
        assert_ne!(after_writing("docs/race.md"), first);
    }
}
