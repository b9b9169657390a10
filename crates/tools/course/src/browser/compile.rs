//! Compiles programs to WebAssembly modules.

use super::page::page_name;
use super::target::{TARGET, ensure_target};
use super::{large_files, obstacles};
use crate::build::Build;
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
use toml_writer::ToTomlValue;

/// A tenth smaller, for a few seconds more on each program. That is worth it for one game that is
/// to be sent, but not for a site of forty.
const SMALLEST: [&str; 2] = ["--config", "profile.web.lto=true"];

/// Gives each program's module. Cargo shows its progress and any errors.
pub fn compile(catalog: &Catalog, programs: &[Program]) -> Result<Vec<Vec<u8>>> {
    let root = &catalog.root;
    programs.iter().try_for_each(|program| obstacles::check_dependencies(root, program))?;
    ensure_target()?;
    let rust_flags = rust_flags(root);
    let mut flags = flags_with(&rust_flags).to_vec();
    if programs.len() == 1 {
        flags.extend(SMALLEST);
    }
    let of_course = compile_together(root, programs, &flags)?;

    let module_of = |program: &Program| {
        let name = &program.name;
        let path = match program.kind {
            Kind::Student => Build::new(catalog, program).flags(&flags).aloud()?,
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
    let modules = built_by(build.args(flags_with(&rust_flags(&catalog.root))))?;
    let module_of = |name: String| {
        let path = modules.iter().find(|path| path.file_stem() == Some(name.as_ref()));
        files::read_bytes(
            path.with_context(|| tr!("{name} does not compile for the browser", name))?,
        )
    };
    races.iter().map(Race::name).map(module_of).collect()
}

/// With these, cargo builds for the browser.
pub fn cargo_flags(root: &Path) -> [String; 6] {
    flags_with(&rust_flags(root)).map(String::from)
}

fn flags_with(config: &str) -> [&str; 6] {
    ["--target", TARGET, "--profile", "web", "--config", config]
}

/// Those that are the course's own, with one run of cargo.
fn compile_together(root: &Path, programs: &[Program], flags: &[&str]) -> Result<Vec<PathBuf>> {
    let mut targets = Vec::new();
    for program in programs.iter().filter(|program| program.kind != Kind::Student) {
        let kind = if matches!(program.kind, Kind::Lesson(_)) { "--bin" } else { "--example" };
        targets.extend(["-p".into(), program.package(), kind.into(), program.name.clone()]);
    }
    if targets.is_empty() {
        return Ok(Vec::new());
    }
    built_by(cargo::command("build", root).args(targets).args(flags))
}

fn built_by(build: &mut Command) -> Result<Vec<PathBuf>> {
    build.args(["--keep-going", cargo::JSON]);
    let built = Messages::parse(&process::capture_stdout(build, BUILD_TIME)?.stdout);
    Ok(built.artifacts.into_iter().filter_map(|artifact| artifact.executable).collect())
}

fn rust_flags(root: &Path) -> String {
    // A module holds the paths of its source files, for panics. A file that is sent to others
    // should not say whose computer it came from. Of two folders that match, the later counts.
    let home = std::env::home_dir().map(|home| (home, "~"));
    let folders = home.into_iter().chain([(root.into(), "")]);
    let hide = |(from, to): (PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    let mut flags: Vec<_> = folders.map(hide).collect();
    // Without this, the linker pads every address to five bytes.
    flags.push("-Clink-arg=--compress-relocations".into());
    let flags: Vec<_> = flags.iter().map(|flag| flag.to_toml_value()).collect();
    format!("target.{TARGET}.rustflags=[{}]", flags.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_of_a_folder_reaches_cargo() {
        for folder in ["/ฟิสิกส์", "/cafe\u{301}", r#"C:\Ana's "games""#] {
            let config = rust_flags(Path::new(folder));
            let (_, list) = config.split_once('=').unwrap();
            let flags = toml_reader::read(&format!("flags = {list}"), |file| {
                let items = file.fields()?.next().unwrap().items()?;
                items.map(|item| Ok(item.text()?.to_string())).collect::<Result<Vec<_>>>()
            });
            assert!(flags.unwrap().contains(&format!("--remap-path-prefix={folder}=")));
        }
    }
}
