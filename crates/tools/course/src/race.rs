//! Writes the crate for a race: one program with two others inside it.
//!
//! Each side is a copy of a program, turned into a library whose `main` can be called.

use crate::catalog::Catalog;
use crate::program::{Kind, Program};
use crate::{files, student};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Added to the end of a side's `main.rs`, so that the lines keep their numbers.
const ENTRY: &str = "\npub fn enter_the_race() {\n    let _ = main();\n}\n";

/// The contents of a crate, by their paths within it.
type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug)]
pub struct Side {
    pub program: Program,
    /// Its own values: `NAME=VALUE`, with commas between.
    pub set: String,
}

#[derive(Clone, Debug)]
pub struct Race {
    pub old: Side,
    pub new: Side,
}

impl Side {
    /// Reads `PROGRAM`, or `PROGRAM:NAME=VALUE,...`.
    fn parse(catalog: &Catalog, word: &str) -> Result<Side> {
        let with_settings = word.rsplit_once(':').filter(|(_, set)| set.contains('='));
        let (name, set) = with_settings.unwrap_or((word, ""));
        Side::of(catalog.find(name)?, set)
    }

    fn of(program: Program, set: &str) -> Result<Side> {
        let name = &program.name;
        ensure!(!program.is_plain_sdl(), tr!("{name} is plain SDL, which cannot be raced", name));
        Ok(Side { program, set: set.into() })
    }

    /// The name of its library, and of that library's folder.
    fn library(&self) -> String {
        format!("racer_{:08x}", short_hash(&self.program.source))
    }

    fn write_library(&self, root: &Path) -> Result<()> {
        let mut contents = match self.program.kind {
            Kind::Student => whole_crate(&self.program.folder)?,
            _ => sources_as_a_crate(root, &self.program)?,
        };
        let name = &self.program.name;
        let main = contents.remove("src/main.rs").filter(|_| !contents.contains_key("src/lib.rs"));
        let main = main.with_context(|| {
            tr!("to be raced, {name} needs a src/main.rs and no src/lib.rs", name)
        })?;
        contents.insert("src/lib.rs".into(), [&main, ENTRY.as_bytes()].concat());

        let manifest = String::from_utf8_lossy(contents.entry("Cargo.toml".into()).or_default());
        let manifest = renamed(&manifest, &self.library());
        contents.insert("Cargo.toml".into(), manifest.into());
        write_unless_same(&root.join("target").join(self.library()), &contents)
    }
}

impl Race {
    /// Reads the names after `cargo course race`, and gives the flags that follow them.
    ///
    /// One name races the program before it. One name with settings races itself without them.
    pub fn parse<'a>(catalog: &Catalog, words: &'a [&'a str]) -> Result<(Race, &'a [&'a str])> {
        let names = words.iter().take_while(|word| !word.starts_with('-')).count();
        let (names, flags) = words.split_at(names);
        ensure!(
            matches!(names.len(), 1 | 2),
            tr!("name one program or two: cargo course race OLD NEW")
        );
        let new = Side::parse(catalog, names[names.len() - 1])?;
        let old = match names {
            [old, _] => Side::parse(catalog, old)?,
            _ if !new.set.is_empty() => Side::of(new.program.clone(), "")?,
            _ => {
                let nothing =
                    || tr!("no program comes before {name}: name two", name = new.program.name);
                Side::of(catalog.before(&new.program)?.with_context(nothing)?, "")?
            }
        };
        Ok((Race { old, new }, flags.strip_prefix(&["--"]).unwrap_or(flags)))
    }

    /// A name for its program that no other race has, and that is safe in a path or a URL.
    pub fn name(&self) -> String {
        let sides = [&self.old, &self.new].map(|side| (&side.program.name, &side.set));
        format!("race_{:08x}", short_hash(sides))
    }

    fn main(&self) -> String {
        let [old, new] = [&self.old, &self.new].map(|side| {
            format!("({:?}, {:?}, {}::enter_the_race)", side.program.name, side.set, side.library())
        });
        format!("fn main() {{\n    common::race([{old}, {new}]);\n}}\n")
    }
}

/// Writes one crate, with a program for each race. It builds like a student's.
pub fn write_crate(catalog: &Catalog, races: &[Race]) -> Result<Program> {
    let root = &catalog.root;
    let sides = races.iter().flat_map(|race| [&race.old, &race.new]);
    let sides: BTreeMap<_, _> = sides.map(|side| (side.library(), side)).collect();
    let mut dependencies = String::new();
    for (library, side) in sides {
        side.write_library(root)?;
        dependencies += &format!("\n[dependencies.{library}]\npath = \"../{library}\"\n");
    }

    let name =
        format!("races_{:08x}", short_hash(races.iter().map(Race::name).collect::<Vec<_>>()));
    let mut contents = empty_crate(root, &name)?;
    contents.entry("Cargo.toml".into()).or_default().extend(dependencies.bytes());
    contents.extend(
        races.iter().map(|race| (format!("src/bin/{}.rs", race.name()), race.main().into())),
    );
    let folder = root.join("target").join(&name);
    write_unless_same(&folder, &contents)?;
    Ok(Program::student(&name, &folder))
}

fn whole_crate(folder: &Path) -> Result<Contents> {
    let entry = |path: &Path| Ok((files::relative(path, folder), files::read_bytes(path)?));
    files::walk(folder)?.iter().map(|path| entry(path)).collect()
}

/// The manifest and the lock file that `cargo course new` would write.
fn empty_crate(root: &Path, name: &str) -> Result<Contents> {
    let folder = files::scratch(root)?;
    student::write_manifest(root, folder.path(), name, "")?;
    whole_crate(folder.path())
}

fn sources_as_a_crate(root: &Path, program: &Program) -> Result<Contents> {
    let mut contents = empty_crate(root, &program.name)?;
    let sources = program.sources()?.files.into_iter();
    contents.extend(sources.map(|(name, text)| (format!("src/{name}"), text.into())));
    Ok(contents)
}

/// Two students' crates may have the same name, and one program cannot hold both under it.
fn renamed(manifest: &str, name: &str) -> String {
    let is_name = |line: &&str| line.split('=').next().is_some_and(|key| key.trim() == "name");
    let line = manifest.lines().find(is_name).unwrap_or_default();
    manifest.replacen(line, &format!("name = \"{name}\""), 1)
}

/// A crate that has not changed keeps its dates, so that the same race opens at once next time.
fn write_unless_same(folder: &Path, contents: &Contents) -> Result<()> {
    let (stamp, hash) = (folder.join(".contents"), short_hash(contents).to_string());
    if files::read(&stamp).is_ok_and(|kept| kept == hash) {
        return Ok(());
    }
    // It may not be there yet.
    std::fs::remove_dir_all(folder).ok();
    contents.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))?;
    files::write(&stamp, hash)
}

fn short_hash(value: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as u32
}
