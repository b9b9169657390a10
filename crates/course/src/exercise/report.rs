//! `cargo course check`: what a student is told.

use super::Exercise;
use super::judge::{Built, Verdict};
use crate::catalog::Program;
use crate::stdout::say;
use crate::student;
use anstream::eprintln;
use anyhow::{Result, ensure};
use std::path::Path;

fn find(root: &Path, name: &str) -> Result<Program> {
    let program = Program::find(root, name)?;
    ensure!(
        !program.is_plain_sdl(),
        "{name} is plain SDL, which has no exercises: make a crate `--from` a lesson"
    );
    Ok(program)
}

fn build(program: &Program) -> Built {
    eprintln!("Building {}...", program.name);
    Built::in_place(program)
}

pub fn check(root: &Path, name: &str, exercise: &str) -> Result<bool> {
    let (program, exercise) = (find(root, name)?, Exercise::find(root, exercise)?);
    let judgement = build(&program).judge(root, &exercise)?;
    let Exercise { name, title, lesson, .. } = &exercise;
    if judgement.verdict == Verdict::Pass {
        say(format!("\x1b[1;32mPASS\x1b[0m {name}: {title}"))?;
        return Ok(true);
    }

    say(format!("\x1b[1;31mFAIL\x1b[0m {name}: {title}"))?;
    if let Some(own) = program.lesson().filter(|own| own != lesson) {
        say(format!("This exercise starts from {lesson}, and {} is from {own}.", program.name))?;
    }
    if judgement.verdict != Verdict::Fail {
        say(format!("Your program {}.", judgement.verdict.word()))?;
    }
    say(format!("\n{}", judgement.why))?;
    if let Some(flags) = judgement.lab_flags {
        say(format!("\nSee it in the lab:\n  {} -- {flags}", program.run_command()))?;
    }
    Ok(false)
}

/// Tries one crate, or all under `my/`, on every exercise that it could answer.
pub fn standing(root: &Path, name: Option<&str>) -> Result<()> {
    let programs = match name {
        Some(name) => vec![find(root, name)?],
        None => student::all(root).into_iter().filter(|own| !own.is_plain_sdl()).collect(),
    };
    let mut exercises = Exercise::all(root)?;
    if name.is_some() {
        exercises.retain(|exercise| exercise.suits(programs[0].lesson()));
    }

    let mut results = vec![None; exercises.len()];
    for program in &programs {
        let built = build(program);
        if let Some(error) = built.error() {
            say(format!("{} does not compile.\n\n{error}\n", program.name))?;
        }
        for (exercise, result) in exercises.iter().zip(&mut results) {
            if exercise.suits(program.lesson()) && !matches!(result, Some((Verdict::Pass, _))) {
                *result = Some((built.judge(root, exercise)?.verdict, &program.name));
            }
        }
    }

    let mut lesson = "";
    for (exercise, result) in exercises.iter().zip(&results) {
        if std::mem::replace(&mut lesson, exercise.lesson) != exercise.lesson {
            say(format!("\x1b[1m{lesson}\x1b[0m"))?;
        }
        let (word, by) = match result {
            Some((Verdict::Pass, by)) => ("pass", format!(" (in {by})")),
            None | Some((Verdict::Fail, _)) => ("to do", String::new()),
            Some((verdict, by)) => ("to do", format!(" ({by} {})", verdict.word())),
        };
        say(format!("  {word:<6} {:<20} {}{by}", exercise.name, exercise.title))?;
    }
    let passed = results.iter().flatten().filter(|(verdict, _)| *verdict == Verdict::Pass).count();
    say(format!("\n{passed} of {} passed.", exercises.len()))?;
    if passed < exercises.len() {
        say(format!(
            "To see why one does not: cargo course check {} EXERCISE",
            name.unwrap_or("CRATE")
        ))?;
    }
    Ok(())
}
