//! Builds a program, and gives an executable that is sure to be made from its own code.
//!
//! Students' crates share one `target` folder, where cargo tells them apart only by their names and
//! their files' dates. So it may take a copied or renamed crate for the one that it built last.
//! What cargo reuses is therefore trusted only with a receipt: a note that this very executable was
//! made from these very files.

use crate::cargo::{self, BUILD_TIME, Messages};
use crate::catalog::{Catalog, USUAL};
use crate::program::{Kind, Program};
use crate::{files, process, student};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use toml_reader::Value;

pub struct Build<'a> {
    catalog: &'a Catalog,
    program: &'a Program,
    flags: &'a [&'a str],
    features: Option<&'a str>,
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

/// Who shows cargo's progress and the compiler's messages.
#[derive(Clone, Copy)]
enum Voice {
    Cargo,
    Caller,
}

/// One run of `cargo build`.
struct Attempt {
    executable: Option<PathBuf>,
    /// Whether cargo took some part of the program's own crate from an earlier build.
    has_reused: bool,
    has_error_in_code: bool,
    complaint: String,
}

impl<'a> Build<'a> {
    pub fn new(catalog: &'a Catalog, program: &'a Program) -> Self {
        Build { catalog, program, flags: &[], features: None }
    }

    /// Flags that `cargo build` and `cargo clean` both take: `--release`, `--target`, `--config`.
    pub fn flags(self, flags: &'a [&'a str]) -> Self {
        Build { flags, ..self }
    }

    pub fn features(self, features: &'a str) -> Self {
        Build { features: Some(features), ..self }
    }

    /// Builds without printing anything.
    pub fn quietly(&self) -> Result<Built> {
        let attempt = self.trusted_attempt(Voice::Caller)?;
        if let Some(path) = attempt.executable {
            return Ok(Built::Runs(Executable::copy(&self.catalog.root, &path)?));
        }
        if !attempt.has_error_in_code {
            unchanged_lesson(self.catalog, self.flags)?;
        }
        Ok(Built::DoesNotCompile(attempt.complaint))
    }

    /// Builds, with cargo printing its progress and any errors. If the build succeeds, this gives
    /// cargo's own file, which the next build may replace.
    pub fn aloud(&self) -> Result<Option<PathBuf>> {
        Ok(self.trusted_attempt(Voice::Cargo)?.executable)
    }

    /// Removes what was built from a student's crate, but not from its dependencies.
    pub fn clean(&self) -> Result<()> {
        let Some(package) = self.package() else { return Ok(()) };
        // It is quick, and has to work after Ctrl-C too.
        let cleaned = self.cargo("clean").args(["--package", &package]).output();
        cleaned.with_context(|| tr!("cannot run cargo"))?;
        // There is none if it never compiled.
        std::fs::remove_file(self.receipt_path()).ok();
        Ok(())
    }

    fn trusted_attempt(&self, voice: Voice) -> Result<Attempt> {
        if self.program.kind != Kind::Student {
            return self.attempt(voice);
        }
        let sources = self.hash_of_sources()?;
        let mut attempt = self.attempt(voice)?;
        let kept = files::read(&self.receipt_path()).ok();
        if attempt.has_reused && (kept.is_none() || kept != attempt.receipt(sources)) {
            self.clean()?;
            attempt = self.attempt(voice)?;
            ensure!(!attempt.has_reused, tr!("cannot remove an earlier build: is it running?"));
        }
        if let Some(receipt) = attempt.receipt(sources) {
            files::write(&self.receipt_path(), receipt)?;
        }
        Ok(attempt)
    }

    fn attempt(&self, voice: Voice) -> Result<Attempt> {
        let mut build = self.cargo("build");
        if let Some(game) = self.game_binary() {
            build.args(["--bin", &game]);
        }
        build.args(self.features.iter().flat_map(|features| ["--features", features]));
        let run = match voice {
            Voice::Cargo => process::capture_stdout(build.arg(cargo::JSON), BUILD_TIME)?,
            Voice::Caller => {
                process::capture(build.args(["--message-format=json", "--quiet"]), BUILD_TIME)?
            }
        };
        let Messages { mut artifacts, errors } = Messages::parse(&run.stdout);
        let manifest = self.program.folder.join("Cargo.toml").canonicalize().ok();
        let is_own = |path: &Path| path.canonicalize().ok() == manifest;
        artifacts.retain(|artifact| is_own(&artifact.manifest));

        let complaint = match run.status {
            None => tr!("error: the build did not end"),
            Some(status) if status.success() => tr!("error: the crate has no src/main.rs"),
            Some(_) if errors.is_empty() => run.stderr.clone(),
            Some(_) => errors.iter().map(|error| error.text.as_str()).collect(),
        };
        let executable = artifacts.iter().find_map(|artifact| artifact.executable.clone());
        Ok(Attempt {
            executable: executable.filter(|_| run.succeeded()),
            has_reused: artifacts.iter().any(|artifact| artifact.is_reused),
            has_error_in_code: errors.iter().any(|e| e.is_in_code && is_own(&e.manifest)),
            complaint: complaint.trim_end().into(),
        })
    }

    fn cargo(&self, verb: &str) -> Command {
        let mut command = self.program.cargo(&self.catalog.root, verb);
        command.args(self.flags);
        command
    }

    /// The name in a student's `Cargo.toml`, which need not be the folder's.
    pub fn package(&self) -> Option<String> {
        self.program.manifest_text("package.name").filter(|_| self.program.kind == Kind::Student)
    }

    /// A student's crate may have several programs. The game is `default-run`, or `src/main.rs`.
    fn game_binary(&self) -> Option<String> {
        let package = self.package()?;
        if let Some(name) = self.program.manifest_text("package.default-run") {
            return Some(name);
        }
        let main = self.program.source.join("main.rs");
        let name_if_main = |binary: Value| {
            let path = self.program.folder.join(binary.get("path")?.text().ok()?);
            binary.get("name")?.text().ok().filter(|_| path == main).map(String::from)
        };
        let listed = self.program.manifest(|file| file.list("bin", |bin| Ok(name_if_main(bin))));
        let renamed = listed.unwrap_or_default().into_iter().flatten().next();
        main.is_file().then(|| renamed.unwrap_or(package))
    }

    fn receipt_path(&self) -> PathBuf {
        let package = files::name(self.package().unwrap_or_default().as_ref());
        self.catalog.root.join("target/receipts").join(package)
    }

    /// Cargo rewrites `Cargo.lock` as it builds, and notices a change in it without help.
    fn hash_of_sources(&self) -> Result<u64> {
        let mut hasher = DefaultHasher::new();
        for path in files::walk(&self.program.folder)? {
            if files::name(&path) != "Cargo.lock" {
                let metadata = path.metadata().with_context(|| files::cannot_read(&path))?;
                (&path, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
            }
            if files::has_extension(&path, "rs") {
                files::read_bytes(&path)?.hash(&mut hasher);
            }
        }
        Ok(hasher.finish())
    }
}

/// Builds a copy of a lesson as a student's crate is built. If that fails, as when SDL is missing or
/// the disk is full, the fault is the machine's.
pub fn unchanged_lesson(catalog: &Catalog, flags: &[&str]) -> Result<Executable> {
    let (root, folder) = (&catalog.root, files::scratch(&catalog.root)?);
    let lesson = Program::student(&files::name(folder.path()).to_lowercase(), folder.path());
    student::fill(root, folder.path(), &lesson.name, &catalog.of_course(USUAL)?.sources()?)?;
    let build = Build::new(catalog, &lesson).flags(flags);
    let built = build.attempt(Voice::Caller).and_then(|attempt| {
        // Our own message starts with this word.
        let cause = attempt.complaint.replace("error: ", "");
        let cannot = || tr!("this computer cannot build even an unchanged lesson:\n{cause}", cause);
        Executable::copy(root, &attempt.executable.with_context(cannot)?)
    });
    build.clean()?;
    built
}

impl Attempt {
    fn receipt(&self, sources: u64) -> Option<String> {
        let built_at = self.executable.as_ref()?.metadata().ok()?.modified().ok()?;
        Some(format!("{sources:x} {built_at:?}"))
    }
}

impl Executable {
    fn copy(root: &Path, built: &Path) -> Result<Executable> {
        let folder = files::scratch(root)?;
        let path = folder.path().join(files::name(built));
        std::fs::copy(built, &path).with_context(|| files::cannot_write(&path))?;
        Ok(Executable { path, _folder: folder })
    }
}
