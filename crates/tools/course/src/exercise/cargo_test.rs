//! Judges a program in plain SDL, which plays no replay, with ordinary Rust tests.

use super::judge::{Judgement, Verdict};
use super::play::last_lines;
use super::{Exercise, Test};
use crate::build::{Build, Progress, Target};
use crate::catalog::Catalog;
use crate::program::{Kind, Program};
use crate::{diagnostics, files, process, student};
use anyhow::{Result, ensure};
use language::{tr, translated};
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(10);
/// The start of the module that is added to a copy of the crate. It sees all that `main.rs` does.
const PRELUDE: &str = include_str!("../../guest/course_check.rs");

/// The program is known to compile.
pub fn judge(catalog: &Catalog, program: &Program, exercise: &Exercise) -> Result<Judgement> {
    // In one `target`, cargo takes two crates of one name for each other.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = files::scratch(&catalog.root)?;
    let copy = copy_with_tests(catalog, program, exercise, folder.path())?;
    let judgement = build_and_run(catalog, &copy, exercise);
    Build::new(catalog, &copy, Target::ThisComputer).clean()?;
    judgement
}

fn copy_with_tests(
    catalog: &Catalog,
    program: &Program,
    exercise: &Exercise,
    folder: &Path,
) -> Result<Program> {
    match program.kind {
        Kind::Student => files::copy(&program.folder, folder)?,
        _ => student::fill(&catalog.root, folder, "checked", &program.sources()?)?,
    }
    let mut module = PRELUDE.to_string();
    for (number, Test { code, .. }) in exercise.tests.iter().enumerate() {
        module += &format!(
            "\n#[test]\nfn check_{number}() -> anyhow::Result<()> {{\n{code}\nOk(())\n}}\n"
        );
    }
    let main = folder.join("src/main.rs");
    files::write(&folder.join("src/course_check.rs"), module)?;
    files::write(&main, files::read(&main)? + "\n#[cfg(test)]\nmod course_check;\n")?;
    Ok(Program::student(&program.name, folder))
}

fn build_and_run(catalog: &Catalog, copy: &Program, exercise: &Exercise) -> Result<Judgement> {
    let (built, messages) =
        Progress::Hidden.run(copy.cargo(&catalog.root, "test").args(["--bins", "--no-run"]))?;
    if let Some(error) = diagnostics::first_error(&messages.diagnostics) {
        let why = tr!(
            "The check cannot call your code. Keep the names and the types that the task gives."
        );
        return Ok(Judgement::plain(Verdict::Fail, format!("{why}\n\n{}", error.shortened(false))));
    }
    ensure!(built.succeeded(), "{}", built.stderr.trim_end());
    let programs: Vec<_> =
        messages.artifacts.iter().filter_map(|it| it.executable.as_ref()).collect();
    for (number, Test { that, .. }) in exercise.tests.iter().enumerate() {
        for executable in &programs {
            if let Some((verdict, found)) = run(executable, number, &copy.folder)? {
                let why = tr!(
                    "Expected: {expected}\nFound:    {found}",
                    expected = translated(that),
                    found
                );
                let (expected, found) = (Some(that.clone()), Some(found));
                return Ok(Judgement { verdict, why, expected, found, moment: None });
            }
        }
    }
    Ok(Judgement::plain(Verdict::Pass, String::new()))
}

/// What went wrong, if anything did.
fn run(executable: &Path, number: usize, folder: &Path) -> Result<Option<(Verdict, String)>> {
    let mut test = Command::new(executable);
    test.args([&format!("course_check::check_{number}"), "--exact", "--nocapture"]);
    test.envs([
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("RUST_BACKTRACE", "0"),
    ]);
    let run = process::capture(test.current_dir(folder), PATIENCE)?;
    if run.status.is_none() {
        return Ok(Some((Verdict::Hangs, tr!("a loop that never ends"))));
    }
    let said = run.stderr.rsplit(" panicked at ").next().unwrap_or_default();
    let said = said.split("\nnote: ").next().unwrap_or_default();
    Ok(match said.split_once('\n') {
        _ if run.succeeded() && run.stdout.contains("test result: ok") => None,
        Some((place, message)) if place.contains("course_check") => {
            Some((Verdict::Fail, last_lines(message)))
        }
        _ if run.stderr.contains(" panicked at ") => Some((Verdict::Panics, last_lines(said))),
        _ => Some((Verdict::Fail, last_lines(said))),
    })
}
