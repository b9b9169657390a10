//! `cargo course diff`.

use anstyle::Style;
use anyhow::Result;
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::word;
use course::diff::{self, FileDiff};
use course::program::Program;
use course::terminal::{BOLD, CYAN, GREEN, RED, remark, say};
use language::tr;

/// How many unchanged lines are shown round each change.
const CONTEXT: usize = 3;
/// A lesson with one draft is still short enough to read whole.
const FEWEST_STEPS_EXPLAINED: usize = 3;

pub fn definition() -> Command {
    Command::new("diff")
        .about(tr!("Show what a program adds to the one before it, or compare any two"))
        .arg(Arg::new("FIRST").required(true).help(tr!("A lesson, a draft or a crate of your own")))
        .arg(Arg::new("SECOND").help(tr!("Another, to show what it changes in the first")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let first = catalog.find(word(arguments, "FIRST").unwrap_or_default())?;
    let (old, new) = match word(arguments, "SECOND") {
        Some(second) => (Some(first), catalog.find(second)?),
        None => (catalog.before(&first)?, first),
    };
    let diffs = diff::between(&catalog.root, old.as_ref(), &new, CONTEXT)?;
    if diffs.is_empty() {
        remark(tr!("There is no difference."));
    }
    if let Some(old) = &old {
        explain_steps(catalog, old, &new)?;
    }
    for FileDiff { paths: [old, new], hunks, .. } in diffs {
        say(format!("{BOLD}--- {old}\n+++ {new}{BOLD:#}"))?;
        for line in hunks.iter().flat_map(|hunk| hunk.lines()) {
            let style = match line.chars().next() {
                Some('+') => GREEN,
                Some('-') => RED,
                Some('@') => CYAN,
                _ => Style::new(),
            };
            say(format!("{style}{line}{style:#}"))?;
        }
    }
    Ok(true)
}

/// A diff that spans many drafts is too long to learn from.
fn explain_steps(catalog: &Catalog, old: &Program, new: &Program) -> Result<()> {
    let place = |program: &Program| {
        catalog.programs.iter().position(|other| other.source == program.source)
    };
    let (Some(first), Some(last)) = (place(old), place(new)) else { return Ok(()) };
    let mut steps = vec![old];
    let between = catalog.programs.get(first + 1..=last).unwrap_or_default();
    steps.extend(between.iter().filter(|step| step.folder == new.folder));
    let count = steps.len() - 1;
    if count < FEWEST_STEPS_EXPLAINED {
        return Ok(());
    }
    say(tr!("This is the sum of {count} steps. To see them one at a time:", count))?;
    for pair in steps.windows(2) {
        say(format!("  {CYAN}cargo course diff {} {}{CYAN:#}", pair[0].name, pair[1].name))?;
    }
    say("")
}
