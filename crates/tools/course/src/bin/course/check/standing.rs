//! Where a student stands: each exercise, and the best that any of their crates does on it.

use super::verdict::build;
use anyhow::Result;
use course::build::Built;
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::desktop::judge;
use course::exercise::judge::Verdict;
use course::program::{Program, as_typed};
use course::terminal::{BOLD, say};
use language::{padded, tr, translated};

const STATE_COLUMNS: usize = 6;
const NAME_COLUMNS: usize = 20;

/// The best verdict on an exercise, and the name of the crate that earned it.
type Best<'a> = Option<(Verdict, &'a str)>;

/// Tries one crate, or all under `my/`, on every exercise that it could answer.
pub fn show(catalog: &Catalog, only: Option<Program>) -> Result<()> {
    let mut exercises = Exercise::all(catalog)?;
    let mut programs = catalog.mine();
    if let Some(program) = &only {
        let origin = catalog.origin_of(program);
        exercises.retain(|exercise| exercise.suits(origin.as_ref()));
        programs = vec![program.clone()];
    }
    let results = try_all(catalog, &programs, &exercises)?;

    let mut heading = "";
    for (exercise, best) in exercises.iter().zip(&results) {
        if std::mem::replace(&mut heading, &exercise.program) != exercise.program {
            say(format!("{BOLD}{heading}{BOLD:#}"))?;
        }
        say(row(exercise, *best))?;
    }
    let passed = results.iter().flatten().filter(|(verdict, _)| *verdict == Verdict::Pass).count();
    let all = exercises.len();
    say(format!("\n{}", tr!("{passed} of {all} passed.", passed, all)))?;
    if passed < all {
        let name = only.map_or("CRATE".into(), |program| as_typed(&program.name));
        say(tr!("To see why one does not: cargo course check {name} EXERCISE", name))?;
    }
    Ok(())
}

fn try_all<'a>(
    catalog: &Catalog,
    programs: &'a [Program],
    exercises: &[Exercise],
) -> Result<Vec<Best<'a>>> {
    let mut results: Vec<Best> = vec![None; exercises.len()];
    for program in programs {
        let (name, origin) = (program.name.as_str(), catalog.origin_of(program));
        if !exercises.iter().any(|exercise| exercise.suits(origin.as_ref())) {
            continue;
        }
        let built = build(catalog, program)?;
        if let Built::DoesNotCompile(why) = &built {
            say(format!("{}\n\n{why}\n", tr!("{name} does not compile.", name)))?;
        }
        for (exercise, best) in exercises.iter().zip(&mut results) {
            if exercise.suits(origin.as_ref()) && !matches!(best, Some((Verdict::Pass, _))) {
                let verdict = judge(catalog, program, &built, exercise)?.verdict;
                *best = (*best).max(Some((verdict, name)));
            }
        }
    }
    Ok(results)
}

fn row(exercise: &Exercise, best: Best) -> String {
    let (state, note) = match best {
        Some((Verdict::Pass, name)) => (tr!("pass"), tr!("(in {name})", name)),
        None | Some((Verdict::Fail | Verdict::NotRun, _)) => (tr!("to do"), String::new()),
        Some((Verdict::Panics, name)) => (tr!("to do"), tr!("({name} panics)", name)),
        Some((Verdict::Hangs, name)) => (tr!("to do"), tr!("({name} hangs)", name)),
        Some((Verdict::DoesNotCompile, name)) => {
            (tr!("to do"), tr!("({name} does not compile)", name))
        }
    };
    let (name, title) = (&exercise.name, translated(&exercise.title));
    let (state, name) = (padded(&state, STATE_COLUMNS), padded(name, NAME_COLUMNS));
    format!("  {state} {name} {title} {note}").trim_end().into()
}
