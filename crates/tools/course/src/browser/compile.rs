//! Compiles programs to WebAssembly modules.

use super::page::page_name;
use super::target::ensure_target;
use super::{large_files, obstacles};
use crate::build::{Build, Target};
use crate::cargo::{self, BUILD_TIME, Messages};
use crate::catalog::Catalog;
use crate::program::{Kind, Program};
use crate::race::{self, Race};
use crate::terminal::remark;
use crate::{files, process};
use anyhow::{Context, Result};
use language::tr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Gives each program's module. Cargo shows its progress and any errors.
pub fn compile(catalog: &Catalog, programs: &[Program]) -> Result<Vec<Vec<u8>>> {
    let root = &catalog.root;
    programs.iter().try_for_each(|program| obstacles::check_dependencies(root, program))?;
    ensure_target()?;
    let target = if programs.len() == 1 { Target::SmallestForBrowser } else { Target::Browser };
    let of_course = compile_together(root, programs, target)?;

    let module_of = |program: &Program| {
        let name = &program.name;
        let path = match program.kind {
            Kind::Student => Build::new(catalog, program, target).aloud()?,
            _ => of_course.iter().find(|path| path.file_stem() == Some(name.as_ref())).cloned(),
        };
        let path = path.with_context(|| tr!("{name} does not compile for the browser", name))?;
        let module = files::read_bytes(&path)?;
        if program.kind == Kind::Student {
            obstacles::warning(program, &module).inspect(|warning| remark(warning));
            large_files::report(&page_name(program), &path).inspect(|list| remark(list));
        }
        Ok(module)
    };
    programs.iter().map(module_of).collect()
}

/// Gives each race's module, with one run of cargo.
pub fn compile_races(catalog: &Catalog, races: &[Race]) -> Result<Vec<Vec<u8>>> {
    if races.is_empty() {
        return Ok(Vec::new());
    }
    ensure_target()?;
    let mut build = race::write_crate(catalog, races)?.cargo(&catalog.root, "build");
    let modules = built_by(build.args(Target::Browser.cargo_flags(&catalog.root)))?;
    let module_of = |name: String| {
        let path = modules.iter().find(|path| path.file_stem() == Some(name.as_ref()));
        files::read_bytes(
            path.with_context(|| tr!("{name} does not compile for the browser", name))?,
        )
    };
    races.iter().map(Race::name).map(module_of).collect()
}

/// Those that are the course's own, with one run of cargo.
fn compile_together(root: &Path, programs: &[Program], target: Target) -> Result<Vec<PathBuf>> {
    let mut targets = Vec::new();
    for program in programs.iter().filter(|program| program.kind != Kind::Student) {
        let kind = if matches!(program.kind, Kind::Lesson(_)) { "--bin" } else { "--example" };
        targets.extend(["-p".into(), program.package(), kind.into(), program.name.clone()]);
    }
    if targets.is_empty() {
        return Ok(Vec::new());
    }
    built_by(cargo::command("build", root).args(targets).args(target.cargo_flags(root)))
}

fn built_by(build: &mut Command) -> Result<Vec<PathBuf>> {
    build.args(["--keep-going", cargo::JSON]);
    let built = Messages::parse(&process::capture_stdout(build, BUILD_TIME)?.stdout);
    Ok(built.artifacts.into_iter().filter_map(|artifact| artifact.executable).collect())
}
