//! The verdict on one exercise.

use crate::build::{Build, Built};
use crate::catalog::Catalog;
use crate::exercise::Exercise;
use crate::exercise::judge::{Judgement, Moment, Verdict};
use crate::files;
use crate::program::{Program, as_typed};
use crate::terminal::{BAD, GOOD, remark, say};
use anyhow::Result;
use language::{tr, translated};
use std::path::Path;

pub fn build(catalog: &Catalog, program: &Program) -> Result<Built> {
    let name = &program.name;
    remark(tr!("Building {name}..."));
    Build::new(catalog, program).quietly()
}

/// The verdict and its reason, with colours.
pub fn in_words(exercise: &Exercise, judgement: &Judgement) -> String {
    let (name, title, why) = (&exercise.name, translated(&exercise.title), &judgement.why);
    let trouble = match judgement.verdict {
        Verdict::Pass => return format!("{GOOD}PASS{GOOD:#} {name}: {title}"),
        Verdict::Fail => return format!("{BAD}FAIL{BAD:#} {name}: {title}\n\n{why}"),
        Verdict::Panics => tr!("Your program panics."),
        Verdict::Hangs => tr!("Your program hangs."),
        Verdict::DoesNotCompile => tr!("Your program does not compile."),
    };
    format!("{BAD}FAIL{BAD:#} {name}: {title}\n{trouble}\n\n{why}")
}

pub fn show(
    catalog: &Catalog,
    program: &Program,
    exercise: &Exercise,
    judgement: &Judgement,
) -> Result<()> {
    say(in_words(exercise, judgement))?;
    if let Some(origin) = catalog.origin_of(program)
        && judgement.verdict != Verdict::Pass
        && !exercise.suits(Some(&origin))
    {
        let (start, name, origin) = (&exercise.program, &program.name, origin.name);
        say("")?;
        say(tr!("This exercise starts from {start}, and {name} is from {origin}."))?;
    }
    if let Some(Moment { check, frame }) = judgement.moment {
        // It stays there, for the student to open in the lab.
        let replay = format!("target/checks/{}-{}.toml", exercise.name, check + 1);
        files::write(&catalog.root.join(&replay), &exercise.checks[check].replay)?;
        let replay = as_typed(&(way_up_to(&catalog.root)? + &replay));
        say(format!("\n{}", tr!("See it in the lab:")))?;
        say(format!("  {} -- --replay {replay} --lab --pause {frame}", program.run_command()))?;
    }
    Ok(())
}

/// From the current folder, as in `../../`.
fn way_up_to(root: &Path) -> Result<String> {
    let here = std::env::current_dir()?;
    Ok("../".repeat(here.ancestors().take_while(|folder| *folder != root).count()))
}
