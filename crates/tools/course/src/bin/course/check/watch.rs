//! `cargo course check --watch`: checks after each save, and always says what to do next.

use super::verdict;
use crate::saves::Saves;
use anyhow::{Context, Result};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::judge::{Judgement, Verdict};
use course::files;
use course::program::{Program, as_typed};
use course::terminal::{BOLD, CYAN, say};
use language::{tr, translated};

/// With no crate named, it follows whichever crate under `my/` was saved last.
pub fn run(catalog: &Catalog, named: Option<Program>, only: Option<Exercise>) -> Result<bool> {
    let exercises = Exercise::all(catalog)?;
    let choose = || named.clone().map_or_else(|| last_saved(catalog), Ok);
    let first = choose()?;
    let folder = if named.is_some() { first.folder } else { catalog.root.join("my") };
    let mut saves = Saves::watch(&[folder])?;
    loop {
        let program = choose()?;
        let origin = catalog.origin_of(&program);
        let to_try: Vec<_> = match &only {
            Some(exercise) => vec![exercise],
            None => exercises.iter().filter(|exercise| exercise.suits(origin.as_ref())).collect(),
        };
        if check(catalog, &program, &to_try)? {
            suggest_another(&program, origin.as_ref(), &exercises, to_try.last().copied())?;
        }
        say(format!("\n{}\n", tr!("Waiting for you to save. Ctrl-C stops.")))?;
        saves.wait()?;
    }
}

fn last_saved(catalog: &Catalog) -> Result<Program> {
    let mine = catalog.mine().into_iter();
    mine.max_by_key(Program::saved_at)
        .with_context(|| tr!("there is no crate to watch: make one with `cargo course new NAME`"))
}

/// Shows what passes, and the exercise to work on. Gives whether all of them pass.
fn check(catalog: &Catalog, program: &Program, exercises: &[&Exercise]) -> Result<bool> {
    let built = verdict::build(catalog, program)?;
    let mut failures = Vec::new();
    for &exercise in exercises {
        let judgement = verdict::judge_crate(catalog, program, &built, exercise)?;
        let outcome = judgement.verdict;
        match outcome {
            Verdict::Pass => verdict::show(catalog, program, exercise, &judgement)?,
            _ => failures.push((exercise, judgement)),
        }
        if outcome == Verdict::Hangs {
            break;
        }
    }
    // The lessons' pages call the crate for an exercise `my_EXERCISE`.
    let meant = failures.iter().find(|(exercise, _)| program.name.ends_with(&exercise.name));
    let Some((exercise, judgement)) = meant.or(failures.first()) else { return Ok(true) };
    verdict::show(catalog, program, exercise, judgement)?;
    say_what_to_do(catalog, program, exercise, judgement)?;
    Ok(false)
}

fn say_what_to_do(
    catalog: &Catalog,
    program: &Program,
    exercise: &Exercise,
    judgement: &Judgement,
) -> Result<()> {
    let source = files::relative(&program.source, &catalog.root);
    let next = match judgement.verdict {
        Verdict::DoesNotCompile | Verdict::NotRun => {
            tr!("Next: fix the first error above, in {source}, and save.", source)
        }
        Verdict::Panics => tr!("Next: fix the line that panics, in {source}, and save.", source),
        Verdict::Hangs => tr!("Next: make the loop end, in {source}, and save.", source),
        Verdict::Fail | Verdict::Pass => tr!("Next: do this task in {source}, and save.", source),
    };
    say(format!("\n{BOLD}{next}{BOLD:#}"))?;
    if judgement.verdict == Verdict::Fail {
        say(translated(&exercise.task).trim())?;
    }
    Ok(())
}

/// Names the exercise that follows `done`, with the commands that start it.
fn suggest_another(
    program: &Program,
    origin: Option<&Program>,
    exercises: &[Exercise],
    done: Option<&Exercise>,
) -> Result<()> {
    let Some(done) = done else {
        let name = as_typed(&program.name);
        return say(tr!(
            "{name} has no exercises. Next: play it, with `cargo course run {name}`.",
            name
        ));
    };
    let Some(next) = exercises.iter().skip_while(|other| other.name != done.name).nth(1) else {
        return say(tr!("That is the last exercise. Next: `cargo course check` shows any others."));
    };
    let (name, title) = (&next.name, translated(&next.title));
    say(format!(
        "\n{BOLD}{}{BOLD:#}",
        tr!("Next: press Ctrl-C, and start \"{title}\" with", title)
    ))?;
    let mut own = as_typed(&program.name);
    if !next.suits(origin) {
        own = format!("my_{name}");
        say(format!("  {CYAN}cargo course new {own} --from {}{CYAN:#}", next.program))?;
    }
    say(format!("  {CYAN}cargo course check {own} {name} --watch{CYAN:#}"))
}
