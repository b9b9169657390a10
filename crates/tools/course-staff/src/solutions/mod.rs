//! `cargo course solutions`: the proof that each check can tell right answers from wrong ones,
//! and that the sandbox says the same of each as the desktop does.

mod bundle;

use crate::answers;
use anyhow::{Result, bail, ensure};
use bundle::Bundle;
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::words;
use course::exercise::desktop::DesktopProgram;
use course::exercise::judge::{Judgement, Verdict, judge_program};
use course::exercise::{Exercise, answer, cargo_test};
use course::program::{Program, Sources};
use course::terminal::{BAD, remark, say};
use course::{files, parallel, student};
use language::tr;
use sandbox::Sandbox;
use std::path::Path;

/// Each kind of answer, the verdict that it must get, and how many an exercise of ours needs.
const KINDS: [(&str, Verdict, usize); 2] =
    [("right", Verdict::Pass, 1), ("wrong", Verdict::Fail, 2)];

/// A program to try on one exercise.
struct Trial<'a> {
    exercise: &'a Exercise,
    label: String,
    sources: Sources,
    wanted: Verdict,
}

pub fn definition() -> Command {
    Command::new("solutions").arg(Arg::new("EXERCISES").num_args(1..).help(tr!("[default: all]")))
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
    let replayed = trials.iter().flatten().filter(|trial| !trial.exercise.is_plain_sdl());
    let answers = replayed.map(|trial| (trial.label.as_str(), &trial.sources));
    let bundle = Bundle::build(catalog, answers)?;

    let judges = Judges { catalog, bundle, sandbox: Sandbox::open(&catalog.root)? };

    let mut all_well = true;
    for (exercise, trials) in chosen.iter().zip(&trials) {
        let mut judgements = Vec::new();
        let keep = |both| {
            judgements.push(both);
            Ok(())
        };
        parallel::in_order(trials, |trial| judges.judge(trial), keep)?;
        let (on_the_desktop, in_the_sandbox): (Vec<_>, Vec<_>) = judgements.into_iter().unzip();
        all_well &= report(exercise, trials, &on_the_desktop, !named.is_empty())?;
        all_well &= report_differences(trials, &on_the_desktop, &in_the_sandbox)?;
    }
    Ok(all_well)
}

/// A diff with a mistake in its name would never be tried.
fn refuse_strays(catalog: &Catalog, all: &[Exercise]) -> Result<()> {
    for (name, path) in KINDS.iter().flat_map(|(kind, ..)| answers::of_kind(&catalog.root, kind)) {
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

    let unchanged = catalog.of_course(program)?.sources()?;
    let mut trials = vec![trial(format!("{program}, unchanged"), unchanged, Verdict::Fail)];
    let solution = exercise.solution_path(&catalog.root);
    if solution.exists() || !exercise.is_teachers() {
        trials.push(from_diff(&solution, Verdict::Pass)?);
    }
    for (kind, wanted, fewest) in KINDS {
        let mut diffs = answers::of_kind(&catalog.root, kind);
        diffs.retain(|(answered, _)| answered == name);
        let has_enough = diffs.len() >= fewest || exercise.is_teachers();
        ensure!(has_enough, "{name} needs {fewest} or more in {}/{kind}", answers::OURS);
        for (_, path) in diffs {
            trials.push(from_diff(&path, wanted)?);
        }
    }
    // A crate that has gone on to later exercises must still pass this one.
    let later = all.iter().skip_while(|other| other.name != *name).skip(1);
    for other in later.filter(|other| other.program == *program) {
        let path =
            catalog.root.join(format!("{}/right/{}-cumulative.diff", answers::OURS, other.name));
        if path.exists() {
            trials.push(from_diff(&path, Verdict::Pass)?);
        }
    }
    Ok(trials)
}

struct Judges<'a> {
    catalog: &'a Catalog,
    bundle: Bundle,
    sandbox: Sandbox,
}

impl Judges<'_> {
    /// On the desktop, and in the sandbox. Plain SDL cannot go there.
    fn judge(
        &self,
        Trial { exercise, sources, label, .. }: &Trial,
    ) -> Result<(Judgement, Judgement)> {
        let root = &self.catalog.root;
        if exercise.is_plain_sdl() {
            let folder = files::scratch(root)?;
            student::fill(root, folder.path(), "answer", sources)?;
            let judgement = cargo_test::judge(
                self.catalog,
                &Program::student("answer", folder.path()),
                exercise,
            )?;
            // Otherwise a wrong answer that does not compile would fail as it should.
            ensure!(
                judgement.verdict != Verdict::Fail
                    || judgement.found.is_some()
                    || label.ends_with("unchanged"),
                "{label}: {}",
                judgement.why
            );
            return Ok((judgement.clone(), judgement));
        }
        let on_the_desktop = judge_program(
            &DesktopProgram { root, executable: self.bundle.path_of(sources) },
            exercise,
        )?;
        Ok((on_the_desktop, self.sandbox.compile(&sandbox::files_of(sources))?.judge(exercise)?))
    }
}

/// Says whether the sandbox gave every trial the desktop's verdict, in the desktop's words.
fn report_differences(
    trials: &[Trial],
    desktop: &[Judgement],
    sandbox: &[Judgement],
) -> Result<bool> {
    let in_words = |judgement: &Judgement| {
        let moment = judgement.moment.as_ref().map(|moment| (moment.check, moment.frame));
        format!("{} at {moment:?}\n{}", judgement.verdict.word(), judgement.why)
    };
    let mut all_same = true;
    for (Trial { label, .. }, (desktop, sandbox)) in trials.iter().zip(desktop.iter().zip(sandbox))
    {
        let (desktop, sandbox) = (in_words(desktop), in_words(sandbox));
        if desktop != sandbox {
            say(format!("{BAD}{label}: the sandbox differs.{BAD:#}"))?;
            say(format!("On the desktop: {desktop}\nIn the sandbox: {sandbox}"))?;
            all_same = false;
        }
    }
    Ok(all_same)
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
