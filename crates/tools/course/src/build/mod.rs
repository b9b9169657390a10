//! Builds a program, and gives an executable that is sure to be made from its own code.

mod attempt;
mod output_folder;
mod plain_crate;
mod with_cargo;
mod with_rustc;

use crate::catalog::{Catalog, USUAL};
use crate::program::{Kind, Program};
use crate::terminal::remark;
use crate::{files, student};
use anyhow::{Context, Result};
use attempt::{Attempt, Progress};
use language::tr;
use plain_crate::PlainCrate;
use std::path::{Path, PathBuf};
use temp_dir::TempDir;
use with_cargo::CargoBuild;

pub struct Build<'a>(CargoBuild<'a>);

pub enum Built {
    Runs(Executable),
    /// With what the compiler said. A fault of the machine is an error instead.
    DoesNotCompile(String),
}

/// A private copy, which no later build replaces or is blocked by. It goes when it is dropped.
pub struct Executable {
    pub path: PathBuf,
    _folder: TempDir,
}

impl<'a> Build<'a> {
    pub fn new(catalog: &'a Catalog, program: &'a Program) -> Self {
        Build(CargoBuild { catalog, program, flags: &[], features: None })
    }

    /// Flags that `cargo build` and `cargo clean` both take: `--release`, `--target`, `--config`.
    pub fn flags(self, flags: &'a [&'a str]) -> Self {
        Build(CargoBuild { flags, ..self.0 })
    }

    pub fn features(self, features: &'a str) -> Self {
        Build(CargoBuild { features: Some(features), ..self.0 })
    }

    /// Builds without printing anything.
    pub fn quietly(&self) -> Result<Built> {
        let folder = files::scratch(&self.0.catalog.root)?;
        let attempt = self.attempt(Progress::Hidden, folder.path())?;
        if let Some(path) = &attempt.executable {
            return Ok(Built::Runs(Executable::inside(folder, path)?));
        }
        if !attempt.has_error_in_code() {
            unchanged_lesson(self.0.catalog, self.0.flags)?;
        }
        Ok(Built::DoesNotCompile(attempt.complaint()))
    }

    /// Builds, and prints cargo's progress and the compiler's messages. If the build succeeds, this
    /// gives a file that stays until the next build replaces it.
    pub fn aloud(&self) -> Result<Option<PathBuf>> {
        let attempt = self.lasting_attempt()?;
        match attempt.executable {
            Some(_) => attempt.warnings().for_each(remark),
            None => remark(attempt.complaint()),
        }
        Ok(attempt.executable)
    }

    /// Like `aloud`, but it is for the caller to print why the program does not compile.
    pub fn with_progress(&self) -> Result<Result<PathBuf, String>> {
        let attempt = self.lasting_attempt()?;
        Ok(attempt.executable.clone().ok_or_else(|| attempt.complaint()))
    }

    /// Removes what cargo built from a student's crate, but not from its dependencies.
    pub fn clean(&self) -> Result<()> {
        self.0.clean()
    }

    /// The name in a student's `Cargo.toml`, which need not be the folder's.
    pub fn package(&self) -> Option<String> {
        self.0.package()
    }

    fn lasting_attempt(&self) -> Result<Attempt> {
        let root = &self.0.catalog.root;
        let folder = files::scratch(root)?;
        let mut attempt = self.attempt(Progress::Shown, folder.path())?;
        if let Some(built) = attempt.executable.as_mut().filter(|path| path.starts_with(&folder)) {
            let kept = root.join("target/students").join(files::name(built));
            files::rename(built, &kept)?;
            *built = kept;
        }
        Ok(attempt)
    }

    /// What `rustc` builds goes in `folder`. Whatever it cannot deal with is left to cargo.
    fn attempt(&self, progress: Progress, folder: &Path) -> Result<Attempt> {
        if let Some(plain) = self.as_plain_crate() {
            let attempt = with_rustc::build(&self.0.catalog.root, &plain, progress, folder)?;
            if attempt.executable.is_some() || attempt.has_error_in_code() {
                return Ok(attempt);
            }
        }
        self.0.build(progress)
    }

    fn as_plain_crate(&self) -> Option<PlainCrate> {
        let CargoBuild { catalog, program, flags: [], features: None } = self.0 else {
            return None;
        };
        PlainCrate::read(&catalog.root, &program.folder).filter(|_| program.kind == Kind::Student)
    }
}

/// Builds a copy of a lesson as a student's crate is built. If that fails, as when SDL is missing or
/// the disk is full, the fault is the machine's.
pub fn unchanged_lesson(catalog: &Catalog, flags: &[&str]) -> Result<Executable> {
    let (root, folder) = (&catalog.root, files::scratch(&catalog.root)?);
    let lesson = Program::student(&files::name(folder.path()).to_lowercase(), folder.path());
    student::fill(root, folder.path(), &lesson.name, &catalog.of_course(USUAL)?.sources()?)?;
    let (build, output) = (Build::new(catalog, &lesson).flags(flags), files::scratch(root)?);
    let built = build.attempt(Progress::Hidden, output.path()).and_then(|attempt| {
        // Our own message starts with this word.
        let cause = attempt.complaint().replace("error: ", "");
        let cannot = || tr!("this computer cannot build even an unchanged lesson:\n{cause}", cause);
        Executable::inside(output, &attempt.executable.with_context(cannot)?)
    });
    build.clean()?;
    built
}

impl Executable {
    /// Copies what was built into `folder`, unless it is there already.
    fn inside(folder: TempDir, built: &Path) -> Result<Executable> {
        let path = folder.path().join(files::name(built));
        if path != built {
            std::fs::copy(built, &path).with_context(|| files::cannot_write(&path))?;
        }
        Ok(Executable { path, _folder: folder })
    }
}
