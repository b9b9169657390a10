//! The answers that the course keeps: diffs against the program that an exercise starts from.

use super::Exercise;
use crate::catalog::Catalog;
use crate::program::Sources;
use crate::{diff, files};
use anyhow::{Context, Result};
use language::tr;
use std::path::Path;

/// The exercise, solved.
pub fn solution(catalog: &Catalog, exercise: &Exercise) -> Result<Sources> {
    from_diff(catalog, exercise, &exercise.solution_path(&catalog.root))
}

/// The exercise's program, changed by the diff at `path`.
pub fn from_diff(catalog: &Catalog, exercise: &Exercise, path: &Path) -> Result<Sources> {
    let mut sources = catalog.of_course(&exercise.program)?.sources()?;
    let text = files::read(path)
        .with_context(|| tr!("this copy of the course does not have that solution"))?;
    diff::apply(&text, &mut sources).with_context(|| format!("cannot apply {}", path.display()))?;
    Ok(sources)
}
