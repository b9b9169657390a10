//! `cargo course new`.

use super::arguments::word;
use crate::catalog::{Catalog, USUAL};
use crate::exercise::{Exercise, answer};
use crate::program::{Kind, Sources, same_name};
use crate::terminal::say;
use crate::{files, student};
use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Command};
use language::tr;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use toml_reader::Value;

const LONGEST_NAME: usize = 64;

/// Names that Rust, cargo or Windows keeps for itself.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc_macro std test build deps examples incremental target aux \
    con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 \
    lpt8 lpt9";

pub fn definition() -> Command {
    let from = Arg::new("from").long("from").value_name("PROGRAM").default_value(USUAL);
    let solution = Arg::new("solution").long("solution").value_name("EXERCISE");
    Command::new("new")
        .about(tr!("Make a crate of your own under my/"))
        .arg(Arg::new("NAME").required(true).help(tr!("What to call it, such as my_game")))
        .arg(
            from.hide_default_value(true)
                .help(tr!("The lesson, draft or starter to copy [default: {USUAL}]", USUAL)),
        )
        .arg(
            solution.conflicts_with("from").help(tr!("Make the solution of this exercise instead")),
        )
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let name = word(arguments, "NAME").unwrap_or_default();
    let sources = match word(arguments, "solution") {
        Some(exercise) => answer::solution(catalog, &Exercise::find(catalog, exercise)?)?,
        None => catalog.of_course(word(arguments, "from").unwrap_or(USUAL))?.sources()?,
    };
    check_name(catalog, name)?;
    check_it_is_new(catalog, name)?;
    create(&catalog.root, name, &sources)?;
    student::add_missing_aliases(&catalog.mine());

    let origin = sources.origin;
    say(tr!("Made my/{name} from {origin}. Edit my/{name}/src, and run it with", name, origin))?;
    say(format!("  cargo course run {name}"))?;
    Ok(true)
}

fn create(root: &Path, name: &str, sources: &Sources) -> Result<()> {
    let folder = root.join("my").join(name);
    let made = fs::create_dir_all(root.join("my")).and_then(|()| fs::create_dir(&folder));
    made.with_context(|| tr!("cannot make my/{name}", name))?;
    // The folder is new, so removing it loses nothing.
    student::fill(root, &folder, name, sources).inspect_err(|_| drop(fs::remove_dir_all(&folder)))
}

/// Fails if no student's crate can have this name.
pub fn check_name(catalog: &Catalog, name: &str) -> Result<()> {
    check_spelling(name)?;
    check_it_is_free(catalog, name)
}

fn check_spelling(name: &str) -> Result<()> {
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

fn check_it_is_new(catalog: &Catalog, name: &str) -> Result<()> {
    let others = files::children(&catalog.root.join("my")).unwrap_or_default();
    let twin = others.iter().map(|path| files::name(path)).find(|other| same_name(other, name));
    if let Some(twin) = twin {
        bail!(tr!("my/{twin} already exists, and is not changed: choose another name", twin));
    }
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
