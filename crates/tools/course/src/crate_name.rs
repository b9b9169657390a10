//! The names that a student's crate may have.

use crate::catalog::Catalog;
use crate::files;
use crate::program::{Kind, same_name};
use anyhow::{Result, ensure};
use language::tr;
use std::collections::BTreeSet;
use std::path::Path;
use support::toml::Value;

const LONGEST_NAME: usize = 64;

/// Names that Rust, cargo or Windows keeps for itself.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc_macro std test build deps examples incremental target aux \
    con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 \
    lpt8 lpt9";

/// Fails if no student's crate can have this name.
pub fn check_name(catalog: &Catalog, name: &str) -> Result<()> {
    check_spelling(name)?;
    check_it_is_free(catalog, name)
}

pub(crate) fn check_spelling(name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
    ensure!(
        starts_well && name.chars().all(is_allowed) && name.len() <= LONGEST_NAME,
        tr!(
            "`{name}` cannot be a crate's name: use up to {LONGEST_NAME} of a-z, 0-9 and _, \
             starting with a letter, such as my_game",
            name,
            LONGEST_NAME
        )
    );
    let is_reserved = RESERVED.split_whitespace().any(|word| same_name(word, name));
    ensure!(!is_reserved, tr!("the name `{name}` is reserved: try my_{name}", name));
    Ok(())
}

/// A starter's name is free, since a starter is there to be copied.
fn check_it_is_free(catalog: &Catalog, name: &str) -> Result<()> {
    let mut taken = crates_under_a_game(&catalog.root)?;
    taken.extend(files::children(&catalog.root.join("crates"))?.iter().map(|c| files::name(c)));
    let is_program = catalog.of_course(name).is_ok_and(|program| program.kind != Kind::Starter);
    ensure!(
        !is_program && !taken.iter().any(|other| same_name(other, name)),
        tr!("the name `{name}` is taken by the course: try my_{name}", name)
    );
    Ok(())
}

/// `common`, and all that it depends on.
fn crates_under_a_game(root: &Path) -> Result<BTreeSet<String>> {
    let package = |package: Value| {
        // A version may follow the name.
        let name_of = |entry: Value| Ok(entry.text()?.split(' ').take(1).collect::<String>());
        Ok((package.needed("name").and_then(name_of)?, package.list("dependencies", name_of)?))
    };
    let packages =
        files::read_toml(&root.join("Cargo.lock"), |lock| lock.list("package", package))?;
    let (mut found, mut waiting) = (BTreeSet::new(), vec!["common"]);
    while let Some(name) = waiting.pop() {
        if found.insert(name.to_string()) {
            let versions = packages.iter().filter(|(other, _)| other == name);
            waiting.extend(versions.flat_map(|(_, needs)| needs).map(String::as_str));
        }
    }
    Ok(found)
}
