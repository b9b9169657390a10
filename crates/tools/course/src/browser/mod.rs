//! Builds programs for the browser, and puts each in a page that needs no other file.

mod compile;
mod obstacles;
mod page;
mod target;

pub use compile::{cargo_flags, compile, compile_races};
pub use page::Template;
pub use target::{TARGET, ensure_target};

use crate::catalog::Catalog;
use crate::files;
use crate::program::{Kind, Program};
use anyhow::Result;

/// The HTML of each program's player. Ask for all at once: they are then built side by side.
pub fn players(catalog: &Catalog, programs: &[Program]) -> Result<Vec<String>> {
    let (template, modules) = (Template::read(&catalog.root)?, compile(catalog, programs)?);
    let pages = programs.iter().zip(modules);
    pages.map(|(program, module)| template.fill(&page_name(program), &module)).collect()
}

/// A student's crate may have been named by its path.
pub fn page_name(program: &Program) -> String {
    if program.kind == Kind::Student { files::name(&program.folder) } else { program.name.clone() }
}
