//! `cargo course new`.

use anyhow::{Context, Result, bail};
use clap::{Arg, ArgMatches, Command};
use course::catalog::{Catalog, USUAL};
use course::cli::word;
use course::crate_name::check_name;
use course::exercise::{Exercise, answer};
use course::program::{Sources, same_name};
use course::terminal::{remark, say};
use course::{files, student};
use language::tr;
use std::fs;
use std::path::Path;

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

    if let Err(error) = crate::editor::link_projects(&catalog.root) {
        remark(tr!("warning: {warning}", warning = error));
    }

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
    let filled = student::fill(root, &folder, name, sources);
    filled
        .and_then(|()| student::write_aliases(&folder))
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))
}

fn check_it_is_new(catalog: &Catalog, name: &str) -> Result<()> {
    let others = files::children(&catalog.root.join("my")).unwrap_or_default();
    let twin = others.iter().map(|path| files::name(path)).find(|other| same_name(other, name));
    if let Some(twin) = twin {
        bail!(tr!("my/{twin} already exists, and is not changed: choose another name", twin));
    }
    Ok(())
}
