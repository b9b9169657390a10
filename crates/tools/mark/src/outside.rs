//! Builds a trusted crate with cargo, outside the sandbox, against the teacher's `common`.

use crate::submission::{MANIFEST, SubmittedCrate};
use anyhow::Result;
use course::build::{Build, Built, PlainCrate, Target};
use course::catalog::Catalog;
use course::program::Program;
use course::{files, student};
use temp_dir::TempDir;
use toml_edit::DocumentMut;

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
    pub fn write(&mut self, SubmittedCrate { files, origin, .. }: &SubmittedCrate) -> Result<()> {
        let (folder, program) = (self.folder.path(), self.program());
        std::fs::remove_dir_all(folder).ok();
        files.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))?;
        let plain =
            program.manifest(|manifest| Ok(PlainCrate::from_manifest(manifest, folder, &|_| true)));
        // Our own manifest may build it just as well, and needs no workspace of the student's.
        let is_as_ours =
            |plain: &PlainCrate| plain.is_newest_edition() && !files.contains_key("src/lib.rs");
        if plain.map_or(true, |plain| plain.as_ref().is_ok_and(is_as_ours)) {
            let origin = origin.as_ref().map_or("", |origin| &origin.name);
            student::write_manifest(&self.catalog.root, folder, &self.package, origin)
        } else {
            self.adapt_manifest()
        }
    }

    /// Nothing of it is left in `target`.
    pub fn build(&mut self) -> Result<Built> {
        let program = self.program();
        let build = Build::new(self.catalog, &program, Target::ThisComputer);
        let built = build.quietly();
        build.clean()?;
        built
    }

    /// Points a manifest at the teacher's `common`, wherever the student had theirs.
    fn adapt_manifest(&self) -> Result<()> {
        let path = self.folder.path().join(MANIFEST);
        let mut manifest: DocumentMut = files::read(&path)?.parse()?;
        if manifest.get("dependencies").and_then(|it| it.get("common")?.get("path")).is_some() {
            manifest["dependencies"]["common"]["path"] = toml_edit::value(student::COMMON);
        }
        files::write(&path, manifest.to_string())?;
        files::copy(&self.catalog.root.join("Cargo.lock"), &path.with_extension("lock"))
    }

    pub fn program(&self) -> Program {
        Program::student(&self.package, self.folder.path())
    }
}
