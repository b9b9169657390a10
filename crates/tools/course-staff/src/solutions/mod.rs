//! `cargo course solutions`: the proof that each check can tell right answers from wrong ones.

mod bundle;

use anyhow::{Result, bail, ensure};
use bundle::Bundle;
use clap::ArgMatches;
use course::catalog::Catalog;
use course::commands::arguments::words;
use course::exercise::judge::{Judgement, Verdict, judge_executable};
use course::exercise::{Exercise, answer};
use course::files;
use course::program::Sources;
use course::terminal::{BAD, remark, say};
use std::path::{Path, PathBuf};

/// The folders of `docs/solutions`, the verdict that their answers must get, and how many of those
/// each exercise needs.
const FOLDERS: [(&str, Verdict, usize); 2] =
    [("right", Verdict::Pass, 1), ("wrong", Verdict::Fail, 2)];

/// A program to try on one exercise.
struct Trial<'a> {
    exercise: &'a Exercise,
    label: String,
    sources: Sources,
    wanted: Verdict,
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let all = Exercise::all(catalog)?;
    refuse_strays(catalog, &all)?;
    let names = words(arguments, "EXERCISES");
    let named =
        names.iter().map(|name| Exercise::find(catalog, name)).collect::<Result<Vec<_>>>()?;
    let chosen = if named.is_empty() { &all } else { &named };

    let trials: Vec<_> =
        chosen.iter().map(|exercise| trials(catalog, exercise, &all)).collect::<Result<_>>()?;
    remark("Building the answers...");
    let answers = trials.iter().flatten().map(|trial| (trial.label.as_str(), &trial.sources));
    let bundle = Bundle::build(catalog, answers)?;

    let mut all_well = true;
    for (exercise, trials) in chosen.iter().zip(&trials) {
        let judgements = judge_all(&catalog.root, &bundle, trials)?;
        all_well &= report(exercise, trials, &judgements, !named.is_empty())?;
    }
    Ok(all_well)
}

/// The diffs in `docs/solutions/FOLDER`, each with the name of its exercise.
fn diffs_in(catalog: &Catalog, folder: &str) -> Vec<(String, PathBuf)> {
    let paths = files::children(&catalog.root.join("docs/solutions").join(folder));
    let diffs = paths.unwrap_or_default().into_iter();
    let with_exercise = |path: PathBuf| {
        let stem = files::name(&path.with_extension(""));
        (stem.split('-').next().unwrap_or_default().to_string(), path)
    };
    diffs.filter(|path| files::has_extension(path, "diff")).map(with_exercise).collect()
}

/// A diff with a slip in its name would never be tried.
fn refuse_strays(catalog: &Catalog, all: &[Exercise]) -> Result<()> {
    for (name, path) in FOLDERS.iter().flat_map(|(folder, ..)| diffs_in(catalog, folder)) {
        if !all.iter().any(|exercise| exercise.name == name) {
            bail!("{} answers `{name}`, and there is no such exercise", path.display());
        }
    }
    Ok(())
}

fn trials<'a>(
    catalog: &Catalog,
    exercise: &'a Exercise,
    all: &[Exercise],
) -> Result<Vec<Trial<'a>>> {
    let Exercise { name, program, .. } = exercise;
    let trial = |label, sources, wanted| Trial { exercise, label, sources, wanted };
    let from_diff = |path: &Path, wanted| {
        let label = files::relative(path, &catalog.root);
        anyhow::Ok(trial(label, answer::from_diff(catalog, exercise, path)?, wanted))
    };

    let mut trials = vec![
        trial(
            format!("{program}, unchanged"),
            catalog.of_course(program)?.sources()?,
            Verdict::Fail,
        ),
        from_diff(&catalog.root.join(format!("docs/solutions/{name}.diff")), Verdict::Pass)?,
    ];
    for (folder, wanted, fewest) in FOLDERS {
        let mut diffs = diffs_in(catalog, folder);
        diffs.retain(|(answered, _)| answered == name);
        ensure!(diffs.len() >= fewest, "{name} needs {fewest} or more in docs/solutions/{folder}");
        for (_, path) in diffs {
            trials.push(from_diff(&path, wanted)?);
        }
    }
    // A crate that has gone on to later exercises must still pass this one.
    let later = all.iter().skip_while(|other| other.name != *name).skip(1);
    for other in later.filter(|other| other.program == *program) {
        let path = format!("docs/solutions/right/{}-cumulative.diff", other.name);
        let path = catalog.root.join(path);
        if path.exists() {
            trials.push(from_diff(&path, Verdict::Pass)?);
        }
    }
    Ok(trials)
}

/// Judges on every core. The judgements are in the trials' order.
fn judge_all(root: &Path, bundle: &Bundle, trials: &[Trial]) -> Result<Vec<Judgement>> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let judge =
        |trial: &Trial| judge_executable(root, bundle.path_of(&trial.sources), trial.exercise);
    std::thread::scope(|scope| {
        let shares = trials.chunks(trials.len().div_ceil(cores));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(judge).collect::<Vec<_>>()))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a judge panicked")).collect()
    })
}

/// Prints a line for the exercise, and says whether every trial got the verdict that it should.
fn report(
    exercise: &Exercise,
    trials: &[Trial],
    judgements: &[Judgement],
    list_all: bool,
) -> Result<bool> {
    let results = || trials.iter().zip(judgements);
    let as_wanted = |verdict| {
        results().filter(|(trial, got)| trial.wanted == verdict && got.verdict == verdict).count()
    };
    let (passed, failed) = (as_wanted(Verdict::Pass), as_wanted(Verdict::Fail));
    say(format!("{:<20} {passed} right answers pass, {failed} wrong ones fail", exercise.name))?;

    for (Trial { label, wanted, .. }, Judgement { verdict, why, found, .. }) in results() {
        let (got, should) = (verdict.word(), wanted.word());
        if verdict != wanted {
            say(format!("{BAD}{label}: {got}, and it should {should}.{BAD:#}\n{why}"))?;
        } else if list_all {
            say(format!("  {got} {label} {}", found.as_deref().unwrap_or_default()).trim_end())?;
        }
    }
    Ok(passed + failed == trials.len())
}
