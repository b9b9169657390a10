//! A plain crate: one whose game needs `common` and nothing else, so `rustc` alone can build it.

use crate::{files, student};
use language::{shortened, tr};
use std::path::{Path, PathBuf};
use std::process::Command;
use support::toml::Value;

pub const BUILD_SCRIPT: &str = "build.rs";
const EDITIONS: [&str; 2] = ["2024", "2021"];
const TABLES: [&str; 4] = ["package", "dependencies", "dev-dependencies", "workspace"];
const PACKAGE_FIELDS: [&str; 4] = ["name", "version", "edition", "metadata"];
/// They change how cargo builds a game, and not what the game does.
const TABLES_OF_PREFERENCES: [&str; 2] = ["profile", "lints"];

#[derive(Clone, PartialEq)]
pub struct PlainCrate {
    pub folder: PathBuf,
    pub name: String,
    version: String,
    edition: &'static str,
}

/// What in a manifest makes its crate more than plain.
pub struct NeedsCargo {
    pub key: String,
    /// For a student who hands it in.
    pub why: String,
}

impl PlainCrate {
    /// As `cargo course new` writes it.
    pub fn new(name: &str, folder: &Path) -> PlainCrate {
        let (name, version) = (name.into(), "0.1.0".into());
        PlainCrate { folder: folder.into(), name, version, edition: EDITIONS[0] }
    }

    /// A dependency does no harm unless it `is_used`, by the name that code gives it.
    pub fn from_manifest(
        manifest: Value,
        folder: &Path,
        is_used: &dyn Fn(&str) -> bool,
    ) -> Result<PlainCrate, NeedsCargo> {
        let is_needed = |name: &&str| *name != "common" && is_used(&name.replace('-', "_"));
        if let Some(key) = keys(manifest.get("dependencies")).find(is_needed) {
            let name = shortened(key);
            let why = tr!("the sandbox has no dependency but `common`. Remove `{name}`", name);
            return Err(NeedsCargo { key: key.into(), why });
        }
        let is_known = |name: &&str| TABLES.contains(name) || TABLES_OF_PREFERENCES.contains(name);
        let tables = keys(Some(manifest)).filter(|name| !is_known(name));
        let fields =
            keys(manifest.get("package")).filter(|it| ["build", "default-run"].contains(it));
        if let Some(key) = tables.chain(fields).next() {
            let why = tr!("the sandbox does not allow `{word}`. Remove it", word = shortened(key));
            return Err(NeedsCargo { key: key.into(), why });
        }

        // A lesson that was copied by hand takes these from the course.
        let text = |path, usual| manifest.get(path).map(|value| value.text().unwrap_or(usual));
        let edition = text("package.edition", EDITIONS[0]);
        let Some(edition) = EDITIONS.into_iter().find(|known| edition == Some(known)) else {
            let why = tr!("the sandbox needs `edition = \"2024\"`");
            return Err(NeedsCargo { key: "edition".into(), why });
        };
        Ok(PlainCrate {
            edition,
            ..PlainCrate::new(text("package.name", "").unwrap_or_default(), folder)
        })
    }

    /// The crate in a student's own `folder`, unless cargo would build it in some other way.
    pub fn without_preferences(root: &Path, folder: &Path) -> Option<PlainCrate> {
        let read = |manifest: Value| {
            manifest.with_only(&TABLES)?.needed("package")?.with_only(&PACKAGE_FIELDS)?;
            let common = manifest.needed("dependencies.common")?.with_only(&["path"])?;
            let common = folder.join(common.needed("path")?.text()?);
            let version = manifest.needed("package.version")?.text()?.into();
            let plain = PlainCrate::from_manifest(manifest, folder, &|_| true)
                .map(|it| PlainCrate { version, ..it })
                .ok();
            Ok(plain.filter(|_| files::are_the_same(&common, &root.join("crates/common"))))
        };
        let has = |path| folder.join(path).exists();
        let is_one_program = has("src/main.rs") && !has("src/lib.rs") && !has(BUILD_SCRIPT);
        let plain = files::read_toml(&folder.join("Cargo.toml"), read).ok()?;
        plain.filter(|_| is_one_program && !student::has_own_cargo_settings(folder))
    }

    pub fn is_newest_edition(&self) -> bool {
        self.edition == EDITIONS[0]
    }

    /// As its code spells it.
    pub fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }

    /// Tells `rustc` what cargo would tell it of this crate.
    pub fn describe_to(&self, rustc: &mut Command) {
        rustc.args(["--edition", self.edition, "--crate-name", &self.crate_name()]);
        rustc.env("CARGO_MANIFEST_DIR", &self.folder).env("CARGO_CRATE_NAME", self.crate_name());
        rustc.env("CARGO_PKG_NAME", &self.name).env("CARGO_BIN_NAME", &self.name);
        rustc.env("CARGO_PKG_VERSION", &self.version);
    }
}

fn keys<'a>(table: Option<Value<'a>>) -> impl Iterator<Item = &'a str> {
    table.and_then(|table| table.fields().ok()).into_iter().flatten().map(|field| field.name)
}
