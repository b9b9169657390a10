//! Works out which crate and which exercise a student means.

use anyhow::{Result, anyhow, bail};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::program::{Program, as_typed};
use course::spelling::did_you_mean;
use course::terminal::remark;
use language::tr;

pub fn crate_and_exercise(
    catalog: &Catalog,
    names: (Option<&str>, Option<&str>),
) -> Result<(Option<Program>, Option<Exercise>)> {
    match names {
        (None, _) => Ok((None, None)),
        (Some(name), None) => either(catalog, name).map(|(own, exercise)| (Some(own), exercise)),
        (Some(first), Some(second)) => {
            let both = |own, exercise| {
                anyhow::Ok((Some(catalog.find(own)?), Some(Exercise::find(catalog, exercise)?)))
            };
            both(first, second).or_else(|error| both(second, first).or(Err(error)))
        }
    }
}

/// One name may be a crate's or an exercise's.
fn either(catalog: &Catalog, name: &str) -> Result<(Program, Option<Exercise>)> {
    match (catalog.find(name), Exercise::find(catalog, name)) {
        (Ok(program), _) => Ok((program, None)),
        (_, Ok(exercise)) => Ok((crate_for(catalog, &exercise)?, Some(exercise))),
        (Err(no_program), Err(_)) => {
            let (mine, exercises) = (catalog.mine(), Exercise::all(catalog)?);
            let names = mine.iter().map(|own| &own.name).chain(exercises.iter().map(|it| &it.name));
            Err(did_you_mean(name, names.map(String::as_str)).map_or(no_program, |advice| {
                anyhow!(tr!("there is no crate or exercise `{name}`. {advice}", name, advice))
            }))
        }
    }
}

/// The crate that the student is in, or else the likeliest of those that could answer it.
fn crate_for(catalog: &Catalog, exercise: &Exercise) -> Result<Program> {
    if let Some(current) = catalog.current() {
        return Ok(current);
    }
    let mut mine = catalog.mine();
    mine.retain(|own| catalog.origin_of(own).is_some_and(|origin| exercise.suits(Some(&origin))));
    let (name, several) = (&exercise.name, mine.len() > 1);
    // The lessons' pages call the crate for an exercise `my_EXERCISE`.
    let best = mine.into_iter().max_by_key(|own| (own.name.ends_with(name), own.saved_at()));
    let Some(own) = best else {
        let command = format!("cargo course new my_{name} --from {}", exercise.program);
        bail!(tr!(
            "you have no crate for the exercise {name} yet. Make one with\n  {command}",
            name,
            command
        ));
    };
    if several {
        let own = as_typed(&own.name);
        remark(tr!(
            "Checking {own}. For another crate: cargo course check CRATE {name}",
            own,
            name
        ));
    }
    Ok(own)
}
