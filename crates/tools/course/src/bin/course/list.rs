//! `cargo course list`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use course::catalog::{Catalog, WARM_UP, start_of_chapter};
use course::program::{Kind, Program};
use course::terminal::{BOLD, CYAN, say};
use language::{tr, translated};

pub fn definition() -> Command {
    Command::new("list").about(tr!("Show the programs in order"))
}

pub fn run(catalog: &Catalog, _: &ArgMatches) -> Result<bool> {
    let groups = catalog.programs.chunk_by(|one, next| one.lesson_number() == next.lesson_number());
    for (index, group) in groups.enumerate() {
        let heading = match group[0].lesson_number() {
            Some(WARM_UP) => tr!("Warm-up"),
            Some(number) => match start_of_chapter(&group[0]) {
                Some(start) => tr!("An optional chapter, after {start}", start),
                None => tr!("Lesson {number}", number),
            },
            None => tr!("Starters, for `cargo course new NAME --from STARTER`"),
        };
        let gap = if index > 0 { "\n" } else { "" };
        say(format!("{gap}{BOLD}{heading}{BOLD:#}"))?;
        group.iter().try_for_each(describe)?;
    }
    Ok(true)
}

fn describe(program: &Program) -> Result<()> {
    let name = format!("{BOLD}{}{BOLD:#}", program.name);
    let idea = translated(&program.idea()?);
    let line = match program.kind {
        Kind::Draft(_) => tr!("{name} (draft): {idea}", name, idea),
        _ => tr!("{name}: {idea}", name, idea),
    };
    say(format!("  {line}\n      {CYAN}{}{CYAN:#}", program.run_command()))
}
