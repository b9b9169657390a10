//! The verdict on one exercise.

use anyhow::Result;
use course::build::{Build, Built, Target};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::desktop::judge;
use course::exercise::judge::{Judgement, Verdict};
use course::exercise::words::{in_words, note_if_unchanged, replay_path, way_to_the_lab};
use course::files;
use course::program::{Kind, Program};
use course::terminal::{remark, say};
use language::tr;
use std::path::Path;

pub fn build(catalog: &Catalog, program: &Program) -> Result<Built> {
    let name = &program.name;
    remark(tr!("Building {name}...", name));
    Build::new(catalog, program, Target::ThisComputer).quietly()
}

pub fn judge_crate(
    catalog: &Catalog,
    program: &Program,
    built: &Built,
    exercise: &Exercise,
) -> Result<Judgement> {
    let judgement = judge(catalog, program, built, exercise)?;
    Ok(match (catalog.origin_of(program), program.kind, program.sources()) {
        (Some(origin), Kind::Student, Ok(own)) => note_if_unchanged(judgement, &origin, &own.files),
        _ => judgement,
    })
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

/// From the current folder, as in `../../`.
fn way_up_to(root: &Path) -> Result<String> {
    let here = std::env::current_dir()?;
    Ok("../".repeat(here.ancestors().take_while(|folder| *folder != root).count()))
}
