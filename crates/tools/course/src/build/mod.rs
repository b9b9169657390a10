//! Builds a program, and gives an executable that is sure to be made from its own code.

mod attempt;
mod libraries;
mod output_folder;
mod plain_crate;
mod target;
mod with_cargo;
mod with_rustc;

pub use attempt::Progress;
pub use libraries::{Libraries, flag};
pub use plain_crate::{BUILD_SCRIPT, NeedsCargo, PlainCrate};
pub use target::{Target, WASM};

use crate::catalog::{Catalog, USUAL};
use crate::program::{Kind, Program};
use crate::terminal::remark;
use crate::{files, student};
use anyhow::{Context, Result};
use attempt::Attempt;
use language::tr;
use std::path::{Path, PathBuf};
use temp_dir::TempDir;
use with_cargo::CargoBuild;

pub struct Build<'a> {
    cargo: CargoBuild<'a>,
    /// What `rustc` can build by itself, which is sooner. It may be nothing.
    plain: Vec<PlainCrate>,
}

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
    pub fn new(catalog: &'a Catalog, program: &'a Program, target: Target) -> Self {
        let may_be_plain = program.kind == Kind::Student && target == Target::ThisComputer;
        let plain =
            may_be_plain.then(|| PlainCrate::without_preferences(&catalog.root, &program.folder));
        Build {
            cargo: CargoBuild { catalog, program, target },
            plain: plain.flatten().into_iter().collect(),
        }
    }

    /// For a program that is made of several plain crates. It is the last of them.
    pub fn made_of(self, plain: Vec<PlainCrate>) -> Self {
        Build { plain, ..self }
    }

    /// Builds without printing anything.
    pub fn quietly(&self) -> Result<Built> {
        let folder = files::scratch(&self.cargo.catalog.root)?;
        let attempt = self.attempt(Progress::Hidden, folder.path())?;
        if let Some(path) = &attempt.executable {
            return Ok(Built::Runs(Executable::inside(folder, path)?));
        }
        if !attempt.has_error_in_code() {
            unchanged_lesson(self.cargo.catalog, self.cargo.target)?;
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
        self.cargo.clean()
    }

    /// The name in a student's `Cargo.toml`, which need not be the folder's.
    pub fn package(&self) -> Option<String> {
        self.cargo.package()
    }

    fn lasting_attempt(&self) -> Result<Attempt> {
        let root = &self.cargo.catalog.root;
        let folder = files::scratch(root)?;
        let mut attempt = self.attempt(Progress::Shown, folder.path())?;
        if let Some(built) = attempt.executable.as_mut().filter(|path| path.starts_with(&folder)) {
            let kept = root.join("target/students").join(files::name(built));
            files::rename(built, &kept)?;
            *built = kept;
        }
        Ok(attempt)
    }

    fn attempt(&self, progress: Progress, folder: &Path) -> Result<Attempt> {
        let (mut attempt, own) = (self.compile(progress, folder)?, &self.cargo.program.folder);
        if attempt.executable.is_none() {
            let paths = files::walk(own).unwrap_or_default();
            attempt.files = paths.iter().map(|path| files::relative(path, own)).collect();
        }
        Ok(attempt)
    }

    /// What `rustc` builds goes in `folder`. Whatever it cannot deal with is left to cargo.
    fn compile(&self, progress: Progress, folder: &Path) -> Result<Attempt> {
        if !self.plain.is_empty() {
            let attempt =
                with_rustc::build(&self.cargo.catalog.root, &self.plain, progress, folder)?;
            if attempt.executable.is_some() || attempt.has_error_in_code() {
                return Ok(attempt);
            }
        }
        self.cargo.build(progress)
    }
}

/// Builds a copy of a lesson as a student's crate is built. If that fails, as when SDL is missing or
/// the disk is full, the fault is the machine's.
pub fn unchanged_lesson(catalog: &Catalog, target: Target) -> Result<Executable> {
    let (root, folder) = (&catalog.root, files::scratch(&catalog.root)?);
    let lesson = Program::student(&files::name(folder.path()).to_lowercase(), folder.path());
    student::fill(root, folder.path(), &lesson.name, &catalog.of_course(USUAL)?.sources()?)?;
    let (build, output) = (Build::new(catalog, &lesson, target), files::scratch(root)?);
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
