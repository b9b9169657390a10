//! `cargo course carry`: makes an edit of one program in all that was copied from it.

mod answers;
mod edit;
mod report;

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::word;
use course::program::Program;
use course::terminal::say;
use edit::Edit;
use language::tr;
use report::Report;

pub fn definition() -> Command {
    let since = Arg::new("since").long("since").value_name("COMMIT").default_value("HEAD");
    Command::new("carry")
        .arg(Arg::new("PROGRAM").required(true).help(tr!("The lesson or draft that you edited")))
        .arg(
            since
                .hide_default_value(true)
                .help(tr!("The commit from before the edit [default: HEAD]")),
        )
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let edited = catalog.of_course(word(arguments, "PROGRAM").unwrap_or_default())?;
    let since = word(arguments, "since").unwrap_or_default();
    let mut edit = Edit::of(&catalog.root, &edited, since)?;
    ensure!(edit.before != edit.after, "{} has not changed since {since}", edited.name);

    let mut report = Report { root: &catalog.root, changed: 0, conflicts: 0 };
    answers::carry(catalog, &edited, &edit, &mut report)?;
    for program in later_programs(catalog, &edited) {
        let is_whole = carry_into(program, &edit, &mut report)?;
        edit = Edit::of(&catalog.root, program, since)?;
        answers::carry(catalog, program, &edit, &mut report)?;
        if !is_whole {
            say(format!(
                "If the edit still applies there, make it by hand, and run `cargo course carry {}`.",
                program.name
            ))?;
            break;
        }
    }
    say(format!("Files changed: {}. Conflicts: {}.", report.changed, report.conflicts))?;
    Ok(report.conflicts == 0)
}

/// Those of the same game. They share a crate or, like Jumpy's parts, the start of its name.
fn later_programs<'a>(catalog: &'a Catalog, edited: &Program) -> Vec<&'a Program> {
    let game = |program: &Program| program.package().split('_').next().map(String::from);
    let later = catalog.programs.iter().skip_while(|other| other.name != edited.name).skip(1);
    later.filter(|other| other.lesson_number().is_some() && game(other) == game(edited)).collect()
}

/// Gives whether the whole edit could be made.
fn carry_into(program: &Program, edit: &Edit, report: &mut Report) -> Result<bool> {
    let before = program.sources()?.files;
    let mut after = before.clone();
    let conflicts = edit.make_in(&mut after);
    for (name, text) in after.iter().filter(|(name, text)| before.get(*name) != Some(text)) {
        report.write(&program.path_of(name), text)?;
    }
    conflicts.iter().try_for_each(|name| report.conflict(&program.path_of(name)))?;
    Ok(conflicts.is_empty())
}
