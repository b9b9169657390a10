//! `cargo course share`, which is built on demand.

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command};
use course::browser::{self, Template, loop_guard};
use course::catalog::Catalog;
use course::cli::{self, words};
use course::files;
use course::terminal::say;
use language::tr;
use std::num::NonZero;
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
    let template = Template::read(&catalog.root)?;
    for (program, module) in programs.iter().zip(browser::compile(catalog, &programs)?) {
        let (name, module) = (browser::page_name(program), loop_guard::add(&module)?);
        let page = match programs.len() {
            1 => smallest_page(&template, &name, &module)?,
            _ => template.fill(&name, &module)?,
        };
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

/// Zopfli writes a smaller gzip file, slowly. That is worth it for one game that is to be sent,
/// unless most of it is pictures and sounds.
fn smallest_page(template: &Template, name: &str, module: &[u8]) -> Result<String> {
    const LARGEST: usize = 2_000_000;
    let mut compressed = Vec::new();
    if module.len() > LARGEST {
        return template.fill(name, module);
    }
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Gzip, module, &mut compressed)?;
    Ok(template.fill_with_gzip(name, &compressed))
}
