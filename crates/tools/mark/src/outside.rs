//! Builds a trusted crate with cargo, outside the sandbox, against the teacher's `common`.

use crate::submission::MANIFEST;
use anyhow::Result;
use course::build::{Build, Built};
use course::catalog::Catalog;
use course::program::Program;
use course::{files, student};
use sandbox::Files;
use temp_dir::TempDir;
use toml_reader::Value;

pub struct CargoBuilder<'a> {
    catalog: &'a Catalog,
    folder: TempDir,
    /// The name of every crate whose manifest is replaced.
    package: String,
}

impl<'a> CargoBuilder<'a> {
    pub fn new(catalog: &'a Catalog) -> Result<Self> {
        let package = format!("hand_in_{}", std::process::id());
        Ok(CargoBuilder { catalog, folder: files::scratch(&catalog.root)?, package })
    }

    /// Puts this crate in the place of the last.
    pub fn write(&mut self, files: &Files) -> Result<()> {
        let (folder, program) = (self.folder.path(), self.program());
        std::fs::remove_dir_all(folder).ok();
        files.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))?;
        if program.manifest(|manifest| Ok(is_plain(manifest, files))).unwrap_or(true) {
            student::write_manifest(&self.catalog.root, folder, &self.package, "")
        } else {
            self.adapt_manifest(&program)
        }
    }

    /// Nothing of it is left in `target`.
    pub fn build(&mut self) -> Result<Built> {
        let program = self.program();
        let build = Build::new(self.catalog, &program);
        let built = build.quietly();
        build.clean()?;
        built
    }

    /// Points a manifest at the teacher's `common`, wherever the student had theirs.
    fn adapt_manifest(&self, program: &Program) -> Result<()> {
        let path = self.folder.path().join(MANIFEST);
        if let Some(theirs) = program.manifest_text("dependencies.common.path") {
            let mut text = files::read(&path)?;
            for written in [format!("\"{}\"", theirs.replace('\\', r"\\")), format!("'{theirs}'")] {
                text = text.replace(&written, "\"../../crates/common\"");
            }
            files::write(&path, text)?;
        }
        files::copy(&self.catalog.root.join("Cargo.lock"), &path.with_extension("lock"))
    }

    fn program(&self) -> Program {
        Program::student(&self.package, self.folder.path())
    }
}

/// Whether the manifest that `cargo course new` writes would build it just as well.
fn is_plain(manifest: Value, files: &Files) -> bool {
    let dependencies = manifest.get("dependencies");
    let parts = ["package", "dependencies", "dev-dependencies", "workspace", "profile", "lints"];
    // A lesson that was copied by hand takes its edition from the course.
    let edition = manifest.get("package.edition").map(|edition| edition.text().unwrap_or("2024"));
    dependencies.is_some_and(|all| all.with_only(&["common"]).is_ok())
        && manifest.with_only(&parts).is_ok()
        && edition == Some("2024")
        && ["package.default-run", "package.build"].iter().all(|key| manifest.get(key).is_none())
        && !files.contains_key("src/lib.rs")
}
