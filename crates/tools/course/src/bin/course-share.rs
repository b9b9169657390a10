//! `cargo course share`, which is built on demand.

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command};
use course::browser::{self, loop_guard};
use course::catalog::Catalog;
use course::cli::{self, words};
use course::files;
use course::terminal::say;
use language::tr;
use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main(&[(definition, share)])
}

fn definition() -> Command {
    let names = Arg::new("NAME").num_args(1..);
    Command::new("share")
        .arg(names.help(tr!("A program, or several [default: the crate that you are in]")))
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
