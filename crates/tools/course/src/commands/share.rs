//! `cargo course share`.

use super::arguments::words;
use crate::catalog::Catalog;
use crate::terminal::say;
use crate::{browser, files};
use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command};
use language::tr;

pub fn definition() -> Command {
    let names = Arg::new("NAME").num_args(1..);
    Command::new("share")
        .about(tr!("Make one HTML file that plays a game in a browser, with no internet"))
        .arg(names.help(tr!("A program, or several [default: the crate that you are in]")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let names = words(arguments, "NAME").into_iter();
    let mut programs = names.map(|name| catalog.find(name)).collect::<Result<Vec<_>>>()?;
    if programs.is_empty() {
        let which = || tr!("say which game to share, as in `cargo course share jumpy_part4`");
        programs.push(catalog.current().with_context(which)?);
    }
    for (program, page) in programs.iter().zip(browser::players(catalog, &programs)?) {
        let name = browser::page_name(program);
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
