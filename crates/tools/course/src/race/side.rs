//! One side of a race: a copy of a program, turned into a library whose `main` can be called.

use super::generated::{self, Contents, short_hash};
use crate::build::PlainCrate;
use crate::catalog::Catalog;
use crate::program::{Kind, Program};
use crate::{files, student};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::path::Path;
use support::toml::Value;

/// Added to the end of a side's `main.rs`, so that the lines keep their numbers.
const ENTRY: &str = "\npub fn enter_the_race() {\n    let _ = main();\n}\n";

#[derive(Clone, Debug)]
pub struct Side {
    pub program: Program,
    /// Its own values: `NAME=VALUE`, with commas between.
    pub set: String,
}

impl Side {
    /// Reads `PROGRAM`, or `PROGRAM:NAME=VALUE,...`.
    pub(super) fn parse(catalog: &Catalog, word: &str) -> Result<Side> {
        let with_settings = word.rsplit_once(':').filter(|(_, set)| set.contains('='));
        let (name, set) = with_settings.unwrap_or((word, ""));
        Side::of(catalog.find(name)?, set)
    }

    pub(super) fn of(program: Program, set: &str) -> Result<Side> {
        let name = &program.name;
        ensure!(!program.is_plain_sdl(), tr!("{name} is plain SDL, which cannot be raced", name));
        Ok(Side { program, set: set.into() })
    }

    /// The name of its library, and of that library's folder.
    pub(super) fn library(&self) -> String {
        format!("racer_{:08x}", short_hash(&self.program.source))
    }

    pub(super) fn plain_library(&self, root: &Path) -> Option<PlainCrate> {
        let Program { name, folder, kind, .. } = &self.program;
        let mut plain = match kind {
            Kind::Student => PlainCrate::without_preferences(root, folder)?,
            _ => PlainCrate::new(name, folder),
        };
        (plain.name, plain.folder) = (self.library(), generated::folder(root, &self.library()));
        Some(plain)
    }

    /// The name of a second copy, for a crate that has a library of its own.
    fn own_library(&self) -> String {
        format!("{}_lib", self.library())
    }

    /// Where each copy of its source is, and where the source itself is.
    pub(super) fn copied_paths(&self, root: &Path) -> Vec<(String, String)> {
        let source = &self.program.source;
        let paths = [self.library(), self.own_library()].map(|name| {
            let copy = generated::folder(root, &name).join("src");
            let copy = if source.is_dir() { copy } else { copy.join("main.rs") };
            (copy.display().to_string(), files::relative(source, root))
        });
        paths.into()
    }

    pub(super) fn write_library(&self, root: &Path) -> Result<()> {
        let (mut contents, manifest) = self.as_a_crate()?;
        // Two students' crates may have the same name, and one program cannot hold both under it.
        let mut own_manifest = with_package(&manifest, &self.library())?;
        own_manifest += "\n[lib]\npath = \"src/main.rs\"\n";
        if contents.contains_key("src/lib.rs") {
            own_manifest += &self.write_own_library(root, contents.clone(), &manifest)?;
        }
        let name = &self.program.name;
        let main = contents.get_mut("src/main.rs");
        main.with_context(|| tr!("to be raced, {name} needs a src/main.rs", name))?
            .extend(ENTRY.bytes());
        contents.insert("Cargo.toml".into(), own_manifest.into());
        generated::write(root, &self.library(), &contents).map(drop)
    }

    /// Gives the lines with which `main.rs` finds it under its usual name.
    fn write_own_library(
        &self,
        root: &Path,
        mut contents: Contents,
        manifest: &str,
    ) -> Result<String> {
        let text_at = |path| self.program.manifest_text(path);
        let name = text_at("lib.name").or(text_at("package.name")).unwrap_or_default();
        let copy = self.own_library();
        contents.insert("Cargo.toml".into(), with_package(manifest, &copy)?.into());
        generated::write(root, &copy, &contents)?;
        Ok(format!("\n[dependencies.{name}]\npath = \"../{copy}\"\npackage = \"{copy}\"\n"))
    }

    /// Its files, and the text of its manifest.
    fn as_a_crate(&self) -> Result<(Contents, String)> {
        let Program { name, folder, kind, .. } = &self.program;
        if *kind != Kind::Student {
            let sources = self.program.sources()?.files.into_iter();
            let contents = sources.map(|(name, text)| (format!("src/{name}"), text.into()));
            return Ok((contents.collect(), student::manifest(name, "")));
        }
        let entry = |path: &Path| Ok((files::relative(path, folder), files::read_bytes(path)?));
        let contents =
            files::walk(folder)?.iter().map(|path| entry(path)).collect::<Result<_>>()?;
        Ok((contents, files::read(&folder.join("Cargo.toml"))?))
    }
}

/// The manifest for a package of another name, with none of its programs and no `[lib]` table.
///
/// `toml_edit` would do this, but it slows a student's first build: `docs/performance.md`.
fn with_package(manifest: &str, name: &str) -> Result<String> {
    let edition =
        |file: Value| Ok(file.optional("package.edition", Value::text)?.map(String::from));
    let edition = support::toml::read(manifest, edition)?.unwrap_or("2015".into());
    let lines: Vec<_> = manifest.lines().collect();
    let tables = lines.chunk_by(|_, next| !next.trim_start().starts_with('['));
    let is_replaced = |table: &&[&str]| {
        ["[package", "[lib]", "[[bin]]"]
            .iter()
            .any(|start| table[0].trim_start().starts_with(start))
    };
    let kept: Vec<_> = tables.filter(|table| !is_replaced(table)).flatten().copied().collect();
    Ok(format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\nautobins = false\n\n{}\n",
        kept.join("\n")
    ))
}
