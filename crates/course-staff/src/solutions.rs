//! `cargo course solutions`: the proof that each check can tell a right answer from a wrong one.

use anyhow::Result;
use clap::ArgMatches;
use course::build::Build;
use course::catalog::Catalog;
use course::commands::arguments::words;
use course::exercise::judge::{Judgement, Verdict, judge};
use course::exercise::{Exercise, answer};
use course::program::{Program, Sources};
use course::terminal::{BAD, say};
use course::{files, student};

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let exercises = match &words(arguments, "EXERCISES")[..] {
        [] => Exercise::all(catalog)?,
        names => names.iter().map(|name| Exercise::find(catalog, name)).collect::<Result<_>>()?,
    };
    let mut all_well = true;
    for exercise in &exercises {
        let wrong = catalog.root.join(format!("docs/solutions/wrong/{}.diff", exercise.name));
        for (what, sources, wanted) in [
            ("lesson", catalog.of_course(&exercise.program)?.sources()?, Verdict::Fail),
            ("solution", answer::solution(catalog, exercise)?, Verdict::Pass),
            ("wrong answer", answer::from_diff(catalog, exercise, &wrong)?, Verdict::Fail),
        ] {
            let Judgement { verdict, why, found, .. } = try_answer(catalog, exercise, &sources)?;
            let found = found.unwrap_or_default();
            say(format!("{:<20} {what:<13} {} {found}", exercise.name, verdict.word()))?;
            if verdict != wanted {
                say(format!("{BAD}It should {}.{BAD:#}\n{why}", wanted.word()))?;
                all_well = false;
            }
        }
    }
    Ok(all_well)
}

fn try_answer(catalog: &Catalog, exercise: &Exercise, sources: &Sources) -> Result<Judgement> {
    let copy = files::scratch(&catalog.root)?;
    student::fill(&catalog.root, copy.path(), "solution", sources)?;
    let built = Build::new(catalog, &Program::student("solution", copy.path())).quietly()?;
    judge(&catalog.root, &built, exercise)
}
