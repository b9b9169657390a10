//! `cargo course share`. `course` defines its command line, and starts this program for it.

use anyhow::{Context, Result};
use clap::ArgMatches;
use course::browser::{self, loop_guard};
use course::catalog::Catalog;
use course::commands::arguments::words;
use course::files;
use course::terminal::say;
use language::tr;
use std::process::ExitCode;

fn main() -> ExitCode {
    course::commands::main(|catalog, _, arguments| share(catalog, arguments))
}

fn share(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let names = words(arguments, "NAME").into_iter();
    let mut programs = names.map(|name| catalog.find(name)).collect::<Result<Vec<_>>>()?;
    if programs.is_empty() {
        let which = || tr!("say which game to share, as in `cargo course share jumpy_part4`");
        programs.push(catalog.current().with_context(which)?);
    }
    let (names, modules) =
        (programs.iter().map(browser::page_name), browser::compile(catalog, &programs)?);
    let guarded: Vec<_> = modules.iter().map(|it| loop_guard::add(it)).collect::<Result<_>>()?;
    for (name, page) in names.clone().zip(browser::pages(catalog, names.zip(guarded))?) {
        let path = catalog.root.join("target/share").join(format!("{name}.html"));
        files::write(&path, &page)?;
        let (path, kilobytes) = (path.display(), page.len().div_ceil(1000));
        say(tr!(
            "Made {path} ({kilobytes} KB). Open it in a browser, or send it to anyone.",
            path,
            kilobytes
        ))?;
    }
    Ok(true)
}
