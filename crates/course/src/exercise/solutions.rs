//! The solutions, and the proof that each check can tell a right answer from a wrong one.

use super::Exercise;
use super::judge::{Built, Verdict};
use crate::catalog::{Program, Sources};
use crate::files::{self, Scratch};
use crate::stdout::say;
use crate::{diff, student};
use anyhow::{Context, Result};
use std::path::Path;

pub fn solution(root: &Path, exercise: &str) -> Result<Sources> {
    answer(root, &Exercise::find(root, exercise)?, Some("docs/solutions"))
}

/// The exercise's lesson, changed by its diff in `folder`.
fn answer(root: &Path, exercise: &Exercise, folder: Option<&str>) -> Result<Sources> {
    let mut sources = Program::of_course(root, exercise.lesson)?.sources()?;
    if let Some(folder) = folder {
        let path = root.join(folder).join(format!("{}.diff", exercise.name));
        let text =
            files::read(&path).context("this copy of the course does not have that solution")?;
        diff::apply(&text, &mut sources)
            .with_context(|| format!("cannot apply {}", path.display()))?;
    }
    Ok(sources)
}

pub fn prove(root: &Path, names: &[String]) -> Result<bool> {
    let exercises = match names {
        [] => Exercise::all(root)?,
        names => names.iter().map(|name| Exercise::find(root, name)).collect::<Result<_>>()?,
    };
    let mut all_well = true;
    for exercise in &exercises {
        for (what, folder, wanted) in [
            ("lesson", None, Verdict::Fail),
            ("solution", Some("docs/solutions"), Verdict::Pass),
            ("wrong answer", Some("docs/solutions/wrong"), Verdict::Fail),
        ] {
            let copy = Scratch::new(root, "solution")?;
            student::fill(root, &copy.0, "solution", &answer(root, exercise, folder)?)?;
            let judgement = Built::copy(&copy, &what.replace(' ', "_")).judge(root, exercise)?;
            let found = judgement.why.lines().find_map(|line| line.strip_prefix("Found:    "));
            let found = found.unwrap_or_default();
            say(format!("{:<20} {what:<13} {} {found}", exercise.name, judgement.verdict.word()))?;
            if judgement.verdict != wanted {
                say(format!("\x1b[1;31mIt should {}.\x1b[0m\n{}", wanted.word(), judgement.why))?;
                all_well = false;
            }
        }
    }
    Ok(all_well)
}
