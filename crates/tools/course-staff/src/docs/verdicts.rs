//! The verdicts that pages quote. Each is made by really checking a program.

use anstream::adapter::strip_str;
use anyhow::Result;
use course::build::{Build, Target};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::desktop::judge;
use course::exercise::words::{in_words, note_if_unchanged, way_to_the_lab};

/// What the pages call a student's crate.
const RUN_COMMAND: &str = "cargo course run my_game";

/// What a student is told about an exercise before they have changed anything.
pub fn before_any_change(catalog: &Catalog, exercise: &str) -> Result<String> {
    let exercise = Exercise::find(catalog, exercise)?;
    let program = catalog.of_course(&exercise.program)?;
    let judgement = judge(
        catalog,
        &program,
        &Build::new(catalog, &program, Target::ThisComputer).quietly()?,
        &exercise,
    )?;
    let judgement = note_if_unchanged(judgement, &program, &program.sources()?.files);
    let mut text = strip_str(&in_words(&exercise, &judgement)).to_string();
    if let Some(moment) = &judgement.moment {
        text += &format!("\n\n{}", way_to_the_lab(RUN_COMMAND, "", &exercise, moment));
    }
    Ok(text)
}
