//! Builds with cargo.
//!
//! Here students' crates share one `target` folder, where cargo tells them apart only by their names and
//! their files' dates. So it may take a copied or renamed crate for the one that it built last.
//! What cargo reuses is therefore trusted only with a receipt: a note that this very executable was
//! made from these very files.

use super::attempt::{Attempt, Progress};
use super::target::Target;
use crate::catalog::Catalog;
use crate::files;
use crate::program::{Kind, Program};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;
use support::toml::Value;

#[derive(Clone, Copy)]
pub struct CargoBuild<'a> {
    pub catalog: &'a Catalog,
    pub program: &'a Program,
    pub target: Target,
}

impl CargoBuild<'_> {
    pub fn build(&self, progress: Progress) -> Result<Attempt> {
        if self.program.kind != Kind::Student {
            return Ok(self.run_cargo(progress)?.0);
        }
        let sources = self.hash_of_sources()?;
        let (mut attempt, mut has_reused) = self.run_cargo(progress)?;
        let kept = files::read(&self.receipt_path()).ok();
        if has_reused && (kept.is_none() || kept != receipt(&attempt, sources)) {
            self.clean()?;
            (attempt, has_reused) = self.run_cargo(progress)?;
            ensure!(!has_reused, tr!("cannot remove an earlier build: is it running?"));
        }
        if let Some(receipt) = receipt(&attempt, sources) {
            files::write(&self.receipt_path(), receipt)?;
        }
        Ok(attempt)
    }

    pub fn clean(&self) -> Result<()> {
        let Some(package) = self.package() else { return Ok(()) };
        // It is quick, and has to work after Ctrl-C too.
        let cleaned = self.cargo("clean").args(["--package", &package]).output();
        cleaned.with_context(|| tr!("cannot run cargo"))?;
        // There is none if it never compiled.
        std::fs::remove_file(self.receipt_path()).ok();
        Ok(())
    }

    pub fn package(&self) -> Option<String> {
        self.program.manifest_text("package.name").filter(|_| self.program.kind == Kind::Student)
    }

    /// Also gives whether cargo took some part of the program's own crate from an earlier build.
    fn run_cargo(&self, progress: Progress) -> Result<(Attempt, bool)> {
        let mut build = self.cargo("build");
        if let Some(game) = self.game_binary() {
            build.args(["--bin", &game]);
        }
        build.args((self.target == Target::OtherComputers).then_some("--features=common/bundled"));
        let (finished, mut messages) = progress.run(&mut build)?;
        messages.artifacts.retain(|artifact| artifact.is_from(&self.program.folder));

        let executable = messages.artifacts.iter().find_map(|artifact| artifact.executable.clone());
        let attempt = Attempt {
            files: Vec::new(),
            executable: executable.filter(|_| finished.succeeded()),
            diagnostics: messages.diagnostics,
            other_cause: match finished.status {
                None => tr!("error: the build did not end"),
                Some(status) if status.success() => tr!("error: the crate has no src/main.rs"),
                Some(_) => finished.stderr,
            },
        };
        Ok((attempt, messages.artifacts.iter().any(|artifact| artifact.is_reused)))
    }

    fn cargo(&self, verb: &str) -> Command {
        let mut command = self.program.cargo(&self.catalog.root, verb);
        command.args(self.target.cargo_flags(&self.catalog.root));
        command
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

fn receipt(attempt: &Attempt, sources: u64) -> Option<String> {
    let built_at = attempt.executable.as_ref()?.metadata().ok()?.modified().ok()?;
    Some(format!("{sources:x} {built_at:?}"))
}
