//! `cargo course docs`: keeps the pages true. `docs/architecture.md` lists what a page may ask for.

mod commands;
mod errors;
mod links;
mod markdown;
mod page;
mod plain_sdl;
mod predictions;
mod runs;
mod sections;
pub mod snippets;
mod translation;
mod verdicts;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::{path, switch};
use course::files;
use course::terminal::say;
use language::{Language, tr};
use page::Page;
use runs::Runs;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use translation::Pair;

const MOST_PICTURE_BYTES: u64 = 6_000_000;

pub fn definition() -> Command {
    Command::new("docs")
        .arg(switch("check").help(tr!(
            "Change nothing. Fail on anything stale, a broken link or a command that does not run"
        )))
        .arg(
            switch("translated")
                .requires("PAGES")
                .conflicts_with("check")
                .help(tr!("Record that these Chinese pages say what their English pages now say")),
        )
        .arg(
            Arg::new("section")
                .long("section")
                .value_name("HEADING")
                .requires("translated")
                .help(tr!("Record only the section with this heading")),
        )
        .arg(path("PAGES").num_args(1..).help(tr!("[default: all]")))
}

/// Returns whether all is well.
pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    // The English pages must come out the same on every machine.
    Language::English.speak();
    let only: Vec<&PathBuf> = arguments.get_many("PAGES").unwrap_or_default().collect();
    let (root, check) = (&catalog.root, arguments.get_flag("check"));
    let docs = files::walk(&root.join("docs"))?;
    let mut paths = only.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
    if only.is_empty() {
        paths.push(root.join("README.md"));
        paths.extend(
            docs.iter().filter(|path| path.extension().is_some_and(|e| e == "md")).cloned(),
        );
    }

    if arguments.get_flag("translated") {
        let heading = arguments.get_one::<String>("section");
        return record_as_translated(root, &paths, heading.map(String::as_str));
    }

    let mut runs = Runs::new(root)?;
    let mut problems = Vec::new();
    let mut pictures = Vec::new();
    let mut pages = Vec::new();
    for path in &paths {
        let mut page = Page::open(catalog, path)?;
        for (path, fresh) in page.refresh(&mut runs) {
            let is_page = path == page.path;
            let old = if is_page {
                files::read(&path).map(String::into_bytes)
            } else {
                files::read_bytes(&path)
            };
            if old.ok().as_ref() != Some(&fresh) {
                if check {
                    problems.push(format!(
                        "{} is stale: run `cargo course docs`",
                        files::relative(&path, root)
                    ));
                } else {
                    files::write(&path, fresh)?;
                    say(format!("Refreshed {}", files::relative(&path, root)))?;
                }
            }
            pictures.push(Path::canonicalize(&path).unwrap_or(path));
        }
        pages.push(page);
    }
    for mut page in pages {
        links::check(&mut page);
        predictions::check(&mut page);
        // A Chinese page must have the very commands of its English page.
        if check && page.language == Language::English {
            commands::check(&mut page, &runs)?;
        }
        problems.append(&mut page.problems);
    }
    if check {
        for pair in paths.iter().filter_map(|path| Pair::of(path, root)).collect::<BTreeSet<_>>() {
            problems.extend(pair.problems(root)?);
        }
    }

    let mut bytes = 0;
    for path in files::walk(&root.join("docs/pictures")).unwrap_or_default() {
        bytes += path.metadata()?.len();
        if only.is_empty() && !pictures.contains(&path.canonicalize()?) {
            problems.push(format!("no page makes {}", files::relative(&path, root)));
        }
    }
    if bytes > MOST_PICTURE_BYTES {
        problems.push(format!(
            "the pictures take {bytes} bytes, and the limit is {MOST_PICTURE_BYTES}"
        ));
    }
    for problem in &problems {
        say(problem)?;
    }
    say(format!("{} pages, {bytes} bytes of pictures, {} problems.", paths.len(), problems.len()))?;
    Ok(problems.is_empty())
}

fn record_as_translated(root: &Path, pages: &[PathBuf], heading: Option<&str>) -> Result<bool> {
    for page in pages {
        let pair = Pair::of(page, root).context("only the README and `docs` are translated")?;
        say(format!("Recorded {}", files::relative(pair.record(heading)?, root)))?;
    }
    Ok(true)
}
