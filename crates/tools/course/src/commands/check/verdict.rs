//! The verdict on one exercise.

use crate::build::{Build, Built};
use crate::catalog::Catalog;
use crate::exercise::Exercise;
use crate::exercise::judge::{Judgement, Moment, Verdict, judge};
use crate::exercise::unchanged::note_if_unchanged;
use crate::files;
use crate::program::{Kind, Program, as_typed};
use crate::terminal::{BAD, GOOD, remark, say};
use anyhow::Result;
use language::{tr, translated};
use std::path::Path;

pub fn build(catalog: &Catalog, program: &Program) -> Result<Built> {
    let name = &program.name;
    remark(tr!("Building {name}...", name));
    Build::new(catalog, program).quietly()
}

pub fn judge_crate(
    catalog: &Catalog,
    program: &Program,
    built: &Built,
    exercise: &Exercise,
) -> Result<Judgement> {
    let judgement = judge(&catalog.root, built, exercise)?;
    Ok(match (catalog.origin_of(program), program.kind, program.sources()) {
        (Some(origin), Kind::Student, Ok(own)) => note_if_unchanged(judgement, &origin, &own.files),
        _ => judgement,
    })
}

/// The verdict and its reason, with colours.
pub fn in_words(exercise: &Exercise, judgement: &Judgement) -> String {
    let (name, title, why) = (&exercise.name, translated(&exercise.title), &judgement.why);
    let heading = tr!("{name}: {title}", name, title);
    // In every language the verdict starts with PASS or FAIL, for scripts to find.
    let (pass, fail) = (tr!("PASS"), tr!("FAIL"));
    let trouble = match judgement.verdict {
        Verdict::Pass => return format!("{GOOD}{pass}{GOOD:#} {heading}"),
        Verdict::Fail => return format!("{BAD}{fail}{BAD:#} {heading}\n\n{why}"),
        Verdict::Panics => tr!("Your program panics."),
        Verdict::Hangs => tr!("Your program hangs."),
        Verdict::DoesNotCompile => tr!("Your program does not compile."),
        Verdict::NotRun => tr!("Your program was not run."),
    };
    format!("{BAD}{fail}{BAD:#} {heading}\n{trouble}\n\n{why}")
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
        say(tr!(
            "This exercise starts from {start}, and {name} is from {origin}.",
            start,
            name,
            origin
        ))?;
    }
    if let Some(moment) = &judgement.moment {
        let replay = catalog.root.join(replay_path(exercise, moment));
        files::write(&replay, &exercise.checks[moment.check].replay)?;
        let way =
            way_to_the_lab(&program.run_command(), &way_up_to(&catalog.root)?, exercise, moment);
        say(format!("\n{way}"))?;
    }
    Ok(())
}

/// The command that shows the moment, for somebody who is `way_up` below the course's folder.
pub fn way_to_the_lab(run: &str, way_up: &str, exercise: &Exercise, moment: &Moment) -> String {
    let replay = as_typed(&format!("{way_up}{}", replay_path(exercise, moment)));
    let flags = format!("--replay {replay} --lab --pause {}", moment.frame);
    format!("{}\n  {run} -- {flags}", tr!("See it in the lab:"))
}

/// Where the replay of a failed check is left, for the student to open.
fn replay_path(exercise: &Exercise, moment: &Moment) -> String {
    format!("target/checks/{}-{}.toml", exercise.name, moment.check + 1)
}

/// From the current folder, as in `../../`.
fn way_up_to(root: &Path) -> Result<String> {
    let here = std::env::current_dir()?;
    Ok("../".repeat(here.ancestors().take_while(|folder| *folder != root).count()))
}
