//! The teaching plan's demonstrations, as `docs/demos.toml` defines them.

use crate::files;
use crate::program::same_name;
use anyhow::{Context, Result, bail};
use language::tr;
use std::path::Path;
use support::toml::Value;

const FILE: &str = "docs/demos.toml";

#[derive(Clone, Debug)]
pub struct Demo {
    /// Its place in the file, from 1.
    pub number: usize,
    /// What a page calls it, since its number may change.
    pub name: String,
    pub title: String,
    /// What to do, and what the class should see.
    pub point: String,
    /// What follows `cargo course`: `run PROGRAM` or `race OLD NEW`, and then the flags. Paths
    /// start from the course's folder.
    pub arguments: Vec<String>,
}

impl Demo {
    pub fn all(root: &Path) -> Result<Vec<Demo>> {
        files::read_toml(&root.join(FILE), |file| {
            let tables = file.needed("demo")?.items()?.zip(1..);
            tables.map(|(table, number)| Demo::from_table(table, number)).collect()
        })
    }

    /// By its number or its name.
    pub fn find(root: &Path, wanted: &str) -> Result<Demo> {
        let all = Demo::all(root)?;
        let count = all.len();
        let is_it =
            |demo: &Demo| wanted.parse() == Ok(demo.number) || same_name(&demo.name, wanted);
        all.into_iter().find(is_it).with_context(|| {
            tr!(
                "there is no demonstration `{wanted}`: `cargo course demo` lists 1 to {count}",
                wanted,
                count
            )
        })
    }

    /// Its arguments, and then `flags`. A program refuses a flag that comes twice, so one of these
    /// takes the place of the demonstration's own.
    pub fn with_flags<'a>(&'a self, flags: &[&'a str]) -> Vec<&'a str> {
        let is_given = |name: &str| flags.iter().any(|flag| flag.split('=').next() == Some(name));
        let is_replaced = |name: &str| match name {
            "--set" | "--show" | "--hide" => false,
            "--at" | "--pause" => is_given("--at") || is_given("--pause"),
            _ => is_given(name),
        };
        let groups = self.arguments.chunk_by(|_, next| !next.starts_with("--"));
        let kept = groups.filter(|group| !is_replaced(&group[0])).flatten();
        kept.map(String::as_str).chain(flags.iter().copied()).collect()
    }

    fn from_table(table: Value, number: usize) -> Result<Demo> {
        table.with_only(&["name", "title", "run", "race", "flags", "point"])?;
        let race = table.list("race", Value::text)?;
        let command = match (table.optional("run", Value::text)?, &race[..]) {
            (Some(program), []) => vec!["run", program],
            (None, &[old, new]) => vec!["race", old, new],
            _ => bail!(
                table.mistake(tr!("it needs either `run` with one program, or `race` with two"))
            ),
        };
        let flags = table.optional("flags", Value::text)?.unwrap_or_default().split_whitespace();
        Ok(Demo {
            number,
            name: table.needed("name")?.text()?.into(),
            title: table.needed("title")?.text()?.into(),
            point: table.needed("point")?.text()?.trim().into(),
            arguments: command.into_iter().chain(flags).map(String::from).collect(),
        })
    }
}
