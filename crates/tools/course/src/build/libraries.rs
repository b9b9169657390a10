//! `common` and all that it uses, built by cargo for one target, for `rustc` to link a crate with.

use super::attempt::Progress;
use super::target::{Target, WASM};
use crate::{cargo, files};
use anyhow::Result;
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// All that they are built from.
const SOURCES: [&str; 7] = [
    ".cargo",
    "Cargo.toml",
    "Cargo.lock",
    "crates/common/Cargo.toml",
    "crates/common/src",
    "crates/tools/language",
    "crates/tools/support",
];

#[derive(Clone, Default)]
pub struct Libraries {
    common: Vec<PathBuf>,
    others: Vec<PathBuf>,
    /// Where the system's libraries are.
    link_paths: Vec<String>,
}

impl Libraries {
    /// There are none if this computer cannot build them.
    pub fn build(root: &Path, target: Target, progress: Progress) -> Result<Option<Libraries>> {
        let mut build = cargo::command("build", root);
        let (finished, messages) =
            progress.run(build.args(["-p", "common"]).args(target.cargo_flags(root)))?;
        let mut libraries = Libraries::default();
        if target == Target::ThisComputer {
            libraries.link_paths = messages.link_paths;
        }
        // The rest are for build scripts.
        let is_for_the_target =
            |path: &PathBuf| target == Target::ThisComputer || path.iter().any(|it| it == WASM);
        for artifact in messages.artifacts {
            let is_common = artifact.is_from(&root.join("crates/common"));
            let list = if is_common { &mut libraries.common } else { &mut libraries.others };
            list.extend(artifact.library_files.into_iter().filter(is_for_the_target));
        }
        Ok(finished.succeeded().then_some(libraries))
    }

    /// As `build`, for this computer. Asking cargo takes a third of a rebuild, so one program asks again
    /// only after a change.
    pub fn current(root: &Path, progress: Progress) -> Result<Option<Libraries>> {
        static LAST: Mutex<Option<((PathBuf, String), Libraries)>> = Mutex::new(None);
        let (mut last, now) =
            (LAST.lock().unwrap(), (root.into(), files::fingerprint(root, &SOURCES)));
        if last.as_ref().is_none_or(|(then, _)| *then != now) {
            *last =
                Libraries::build(root, Target::ThisComputer, progress)?.map(|built| (now, built));
        }
        Ok(last.as_ref().map(|(_, built)| built.clone()))
    }

    /// Copies, which a later run of cargo cannot change.
    pub fn copied_to(self, folder: &Path) -> Result<Libraries> {
        let copy = |path: &PathBuf, stem: &OsStr| {
            let copy = folder.join(stem).with_extension(path.extension().unwrap_or_default());
            files::copy(path, &copy).map(|()| copy)
        };
        // Its two files have different names, and `rustc` pairs files up by their names.
        let common = self.common.iter().map(|path| copy(path, "libcommon".as_ref()));
        let others =
            self.others.iter().map(|path| copy(path, path.file_stem().unwrap_or_default()));
        Ok(Libraries {
            common: common.collect::<Result<_>>()?,
            others: others.collect::<Result<_>>()?,
            link_paths: self.link_paths,
        })
    }

    pub fn rustc_flags(&self) -> BTreeSet<OsString> {
        let folders = self.common.iter().chain(&self.others).filter_map(|file| file.parent());
        let mut flags = BTreeSet::from_iter(folders.map(|folder| flag("-Ldependency=", folder)));
        flags.extend(self.link_paths.iter().map(|path| flag("-L", path)));
        flags.extend(self.common.iter().map(|file| flag("--extern=common=", file)));
        flags
    }
}

pub fn flag(start: &str, path: impl AsRef<OsStr>) -> OsString {
    OsString::from_iter([start.as_ref(), path.as_ref()])
}
