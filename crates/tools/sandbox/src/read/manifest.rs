//! What the sandbox takes from a `Cargo.toml`, and what in one would need cargo.

use crate::problem::{Problem, Rejection};
use language::{shortened, tr, with_causes};
use toml_reader::Value;

pub const MANIFEST: &str = "Cargo.toml";
const EDITIONS: [&str; 2] = ["2024", "2021"];
/// Those that make no difference to the game.
const PLAIN_TABLES: [&str; 6] =
    ["package", "dependencies", "dev-dependencies", "workspace", "profile", "lints"];
const LONGEST_NAME: usize = 64;

pub struct Manifest {
    /// As Rust writes it, with `_` for `-`.
    pub name: String,
    pub edition: &'static str,
}

impl Default for Manifest {
    fn default() -> Manifest {
        Manifest { name: "game".into(), edition: EDITIONS[0] }
    }
}

impl Manifest {
    pub fn read(text: &str) -> Result<Manifest, Rejection> {
        let read = toml_reader::read(text, |table| Ok(Manifest::from_table(table)));
        let read = read
            .map_err(|error| Rejection::Unusable(Problem::new(MANIFEST, 1, with_causes(&error))))?;
        read.map_err(|(key, why)| {
            let has_key = |line: &str| line.split(['=', '#']).next().unwrap_or(line).contains(&key);
            let line = text.lines().position(has_key).unwrap_or(0) + 1;
            Rejection::Refused(Problem::new(MANIFEST, line, why))
        })
    }

    /// The error is the key that is refused, and why.
    fn from_table(table: Value) -> Result<Manifest, (String, String)> {
        if let Some(name) = keys(table.get("dependencies")).find(|name| *name != "common") {
            let why = tr!(
                "the sandbox has no dependency but `common`. Remove `{name}`",
                name = shortened(name)
            );
            return Err((name.into(), why));
        }
        let tables = keys(Some(table)).filter(|name| !PLAIN_TABLES.contains(name));
        let fields =
            keys(table.get("package")).filter(|key| ["build", "default-run"].contains(key));
        if let Some(key) = tables.chain(fields).next() {
            let why = tr!("the sandbox does not allow `{word}`. Remove it", word = shortened(key));
            return Err((key.into(), why));
        }

        // A lesson that was copied by hand takes its edition from the course.
        let edition = table.get("package.edition").map(|value| value.text().unwrap_or(EDITIONS[0]));
        let Some(edition) = EDITIONS.into_iter().find(|known| edition == Some(known)) else {
            return Err(("edition".into(), tr!("the sandbox needs `edition = \"2024\"`")));
        };
        let name = table.get("package.name").and_then(|name| name.text().ok());
        let name = name.map(|name| name.replace('-', "_")).filter(|name| is_usable(name));
        Ok(Manifest { name: name.unwrap_or(Manifest::default().name), edition })
    }
}

fn keys<'a>(table: Option<Value<'a>>) -> impl Iterator<Item = &'a str> {
    table.and_then(|table| table.fields().ok()).into_iter().flatten().map(|field| field.name)
}

/// It goes on the compiler's command line, beside the names of our own libraries.
fn is_usable(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && name.len() <= LONGEST_NAME
        && !["common", "std", "core", "sandbox_printing"].contains(&name)
}
