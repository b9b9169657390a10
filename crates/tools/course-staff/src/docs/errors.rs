//! The compiler errors that pages quote. Each is made by really making the mistake.

use anyhow::{Context, Result, bail, ensure};
use course::build::{Build, Built, Target};
use course::catalog::Catalog;
use course::program::Program;
use course::{files, student};

/// `PROGRAM: RIGHT => WRONG`, where `\n` starts a new line. Gives what a student sees after making
/// that change in `main.rs` of a copy.
pub fn after_mistake(catalog: &Catalog, request: &str) -> Result<String> {
    let usage = "write it as `error PROGRAM: RIGHT => WRONG`";
    let (program, change) = request.split_once(": ").context(usage)?;
    let (right, wrong) = change.split_once(" => ").context(usage)?;

    let mut sources = catalog.of_course(program)?.sources()?;
    let main = sources.files.get_mut("main.rs").context("it has no main.rs")?;
    let count = main.matches(right).count();
    ensure!(count == 1, "`{right}` is in {program} {count} times, and must be there once");
    *main = main.replace(right, &wrong.replace("\\n", "\n"));

    let (folder, name) = (files::scratch(&catalog.root)?, "mistake");
    student::fill(&catalog.root, folder.path(), name, &sources)?;
    match Build::new(catalog, &Program::student(name, folder.path()), Target::ThisComputer)
        .quietly()?
    {
        Built::DoesNotCompile(errors) => Ok(errors),
        Built::Runs(_) => bail!("{program} still compiles with `{wrong}`"),
    }
}
