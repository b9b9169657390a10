//! A race: one program with two others inside it.

mod generated;
mod side;

pub use side::Side;

use crate::build::PlainCrate;
use crate::catalog::Catalog;
use crate::program::Program;
use crate::student;
use anyhow::{Context, Result, ensure};
use generated::{Contents, short_hash};
use language::tr;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Debug)]
pub struct Race {
    pub old: Side,
    pub new: Side,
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

    /// Its sides' libraries and then itself, if both sides are plain. Otherwise, nothing.
    pub fn plain_crates(&self, root: &Path) -> Vec<PlainCrate> {
        let own = PlainCrate::new(&self.name(), &generated::folder(root, &self.name()));
        let all = [self.old.plain_library(root), self.new.plain_library(root), Some(own)];
        let mut all: Vec<_> = all.into_iter().collect::<Option<_>>().unwrap_or_default();
        all.dedup();
        all
    }

    /// A message from the compiler, with the sides' own files in place of their copies.
    pub fn with_own_paths(&self, root: &Path, message: &str) -> String {
        let paths = self.copied_paths(root);
        paths.iter().fold(message.into(), |message, (copy, own)| message.replace(copy, own))
    }

    fn copied_paths(&self, root: &Path) -> Vec<(String, String)> {
        [self.old.copied_paths(root), self.new.copied_paths(root)].concat()
    }

    /// `common` leaves the printing of a panic to the hook that it finds.
    fn main(&self, root: &Path) -> String {
        let [old, new] = [&self.old, &self.new].map(|side| {
            format!("({:?}, {:?}, {}::enter_the_race)", side.program.name, side.set, side.library())
        });
        let paths = self.copied_paths(root);
        format!(
            r#"fn main() {{
    #[cfg(not(target_arch = "wasm32"))]
    std::panic::set_hook(Box::new(|panic| {{
        let own_path = |text: String, (copy, own)| text.replace::<&str>(copy, own);
        eprintln!("{{}}", {paths:?}.into_iter().fold(panic.to_string(), own_path));
    }}));
    common::race([{old}, {new}]);
}}
"#
        )
    }
}

/// Writes one crate, with a program for each race. It builds like a student's.
pub fn write_crate(catalog: &Catalog, races: &[Race]) -> Result<Program> {
    let root = &catalog.root;
    let (name, mut contents): (String, Contents) = match races {
        [race] => (race.name(), [("src/main.rs".into(), race.main(root).into())].into()),
        _ => {
            let file =
                |race: &Race| (format!("src/bin/{}.rs", race.name()), race.main(root).into());
            let names: Vec<_> = races.iter().map(Race::name).collect();
            (format!("races_{:08x}", short_hash(names)), races.iter().map(file).collect())
        }
    };

    let mut manifest = student::manifest(&name, "");
    let sides = races.iter().flat_map(|race| [&race.old, &race.new]);
    for (library, side) in sides.map(|side| (side.library(), side)).collect::<BTreeMap<_, _>>() {
        side.write_library(root)?;
        manifest += &format!("\n[dependencies.{library}]\npath = \"../{library}\"\n");
    }
    contents.insert("Cargo.toml".into(), manifest.into());
    Ok(Program::student(&name, &generated::write(root, &name, &contents)?))
}
