//! A crate that asks for no more than `cargo course new` or `cargo course race` wrote in it.

use crate::{files, student};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use toml_reader::Value;

const TABLES: [&str; 4] = ["package", "lib", "dependencies", "workspace"];
const PACKAGE_FIELDS: [&str; 5] = ["name", "version", "edition", "metadata", "autobins"];
/// Cargo would build these without being told to.
const OTHER_TARGETS: [&str; 2] = ["build.rs", "src/lib.rs"];

pub struct PlainCrate {
    pub folder: PathBuf,
    pub name: String,
    pub version: String,
    pub edition: String,
    /// The two sides of a race, each compiled from its `src/main.rs`.
    pub libraries: Vec<PlainCrate>,
}

impl PlainCrate {
    /// Nothing, if it needs cargo.
    pub fn read(root: &Path, folder: &Path) -> Option<PlainCrate> {
        let read = |manifest: Value| {
            manifest.optional("lib", |lib| lib.with_only(&[]))?;
            PlainCrate::from_manifest(root, folder, manifest)
        };
        files::read_toml(&folder.join("Cargo.toml"), read).ok()
    }

    fn from_manifest(root: &Path, folder: &Path, manifest: Value) -> Result<PlainCrate> {
        ensure!(folder.join("src/main.rs").is_file() && !student::has_own_cargo_settings(folder));
        ensure!(!OTHER_TARGETS.iter().any(|name| folder.join(name).exists()));
        manifest.with_only(&TABLES)?.needed("workspace")?.with_only(&[])?;
        let package = manifest.needed("package")?.with_only(&PACKAGE_FIELDS)?;
        let text = |name| anyhow::Ok(package.needed(name)?.text()?.to_string());

        let common = path_of(manifest.needed("dependencies.common")?, folder)?;
        ensure!(files::are_the_same(&common, &root.join("crates/common")));
        let others = manifest.needed("dependencies")?.fields()?.filter(|it| it.name != "common");
        Ok(PlainCrate {
            folder: folder.into(),
            name: text("name")?,
            version: text("version")?,
            edition: text("edition")?,
            libraries: others
                .map(|side| PlainCrate::side_of_race(root, side))
                .collect::<Result<_>>()?,
        })
    }

    fn side_of_race(root: &Path, dependency: Value) -> Result<PlainCrate> {
        let folder = root.join("target").join(dependency.name);
        ensure!(dependency.name.starts_with(student::RACE_SIDE));
        let read = |manifest: Value| PlainCrate::from_manifest(root, &folder, manifest);
        files::read_toml(&folder.join("Cargo.toml"), read)
    }

    /// As its code spells it.
    pub fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }
}

fn path_of(dependency: Value, folder: &Path) -> Result<PathBuf> {
    Ok(folder.join(dependency.with_only(&["path"])?.needed("path")?.text()?))
}
