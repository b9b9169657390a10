//! `cargo course demo`.

use anyhow::{Result, bail};
use clap::{ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::{the_rest, words};
use course::demo::Demo;
use course::process;
use course::terminal::{BOLD, remark, say};
use language::{tr, translated};

use std::path::Path;

pub fn definition() -> Command {
    Command::new("demo").about(tr!("List the teaching plan's demonstrations, or open one")).arg(
        the_rest("NUMBER AND FLAGS")
            .help(tr!("The one to open, and then any flags for it, such as --projector")),
    )
}

/// The demonstration that `NUMBER AND FLAGS` means, if any, and the flags to add to its own.
fn demo_and_flags<'a>(
    catalog: &Catalog,
    arguments: &'a ArgMatches,
) -> Result<Option<(Demo, Vec<&'a str>)>> {
    match &words(arguments, "NUMBER AND FLAGS")[..] {
        [] => Ok(None),
        [flag, ..] if flag.starts_with("--") => {
            bail!(tr!("put the number before the flags, as in `cargo course demo 1 {flag}`", flag))
        }
        [number, flags @ ..] => {
            let flags = flags.strip_prefix(&["--"]).unwrap_or(flags);
            Ok(Some((Demo::find(&catalog.root, number)?, flags.to_vec())))
        }
    }
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let Some((demo, flags)) = demo_and_flags(catalog, arguments)? else {
        return list(&catalog.root);
    };
    let (title, point) = (translated(&demo.title), translated(&demo.point));
    remark(format!("{BOLD}{}. {title}{BOLD:#}\n{point}", demo.number));
    let mut course = std::process::Command::new(std::env::current_exe()?);
    for word in demo.with_flags(&flags) {
        // The demonstration's own files must be found from any folder.
        let is_own_file =
            demo.arguments.iter().any(|own| own == word) && catalog.root.join(word).is_file();
        course.arg(if is_own_file { catalog.root.join(word) } else { word.into() });
    }
    Err(process::hand_over(&mut course))
}

fn list(root: &Path) -> Result<bool> {
    for Demo { number, title, arguments, .. } in Demo::all(root)? {
        let command = arguments.iter().take_while(|word| !word.starts_with('-'));
        let command = command.map(String::as_str).collect::<Vec<_>>().join(" ");
        say(format!("{BOLD}{number:>2}. {}{BOLD:#}  ({command})", translated(&title)))?;
    }
    say(tr!("\nOpen one with `cargo course demo NUMBER`. Add `--projector` for a large room."))?;
    Ok(true)
}
