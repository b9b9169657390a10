//! Builds a plain crate with `rustc` itself.
//!
//! A student's crate is a workspace of its own, so cargo would compile `common` again for it, and a
//! class would wait for that. This uses the `common` that the lessons use.

use super::attempt::{Attempt, Progress};
use super::output_folder::OutputFolder;
use super::plain_crate::PlainCrate;
use crate::cargo::{self, BUILD_TIME};
use crate::diagnostics::Diagnostic;
use crate::{files, process};
use anyhow::Result;
use std::collections::BTreeSet;
use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

/// Leaves the executable in `folder`.
pub fn build(root: &Path, game: &PlainCrate, progress: Progress, folder: &Path) -> Result<Attempt> {
    let mut attempt = Attempt::default();
    let Some(shared) = shared_flags(root, progress)? else { return Ok(attempt) };

    let output = OutputFolder::inside(&root.join("target/students"))?;
    let mut program = rustc(game, &shared);
    for library in &game.libraries {
        let name = library.crate_name();
        let built = output.path().join(format!("lib{name}.rlib"));
        let mut compile = rustc(library, &shared);
        // As cargo does, so that a message shows which library it is about.
        compile.arg(library.folder.join("src").join("main.rs"));
        if !run(compile.args(["--crate-type=lib", "-o"]).arg(&built), &mut attempt)? {
            return Ok(attempt);
        }
        program.arg(flag(&format!("--extern={name}="), built));
    }
    let file = format!("{}{EXE_SUFFIX}", game.name);
    let (built, executable) = (output.path().join(&file), folder.join(&file));
    program.arg(Path::new("src").join("main.rs")).arg("-o").arg(&built);
    if run(&mut program, &mut attempt)? {
        files::rename(&built, &executable)?;
        attempt.executable = Some(executable);
    }
    Ok(attempt)
}

/// Builds `common`, and gives the flags for compiling against it.
fn shared_flags(root: &Path, progress: Progress) -> Result<Option<BTreeSet<OsString>>> {
    let (finished, messages) =
        progress.run(cargo::command("build", root).args(["-p", "common"]))?;
    let mut flags = BTreeSet::from([flag("-Cincremental=", root.join("target/students/.cache"))]);
    flags.extend(messages.link_paths.iter().map(|path| flag("-L", path)));
    for artifact in &messages.artifacts {
        let folders = artifact.library_files.iter().filter_map(|file| file.parent());
        flags.extend(folders.map(|folder| flag("-Ldependency=", folder)));
        if artifact.is_from(&root.join("crates/common")) {
            flags.extend(artifact.library_files.iter().map(|file| flag("--extern=common=", file)));
        }
    }
    Ok(finished.succeeded().then_some(flags))
}

fn rustc(plain: &PlainCrate, shared: &BTreeSet<OsString>) -> Command {
    let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.current_dir(&plain.folder).args(shared);
    command.arg("--error-format=json").args(debug_flags(OS));
    command.args(["--edition", &plain.edition, "--crate-name", &plain.crate_name()]);
    command.args(["--check-cfg", "cfg(test)"]);
    command.env("CARGO_MANIFEST_DIR", &plain.folder).env("CARGO_CRATE_NAME", plain.crate_name());
    command.env("CARGO_PKG_NAME", &plain.name).env("CARGO_BIN_NAME", &plain.name);
    command.env("CARGO_PKG_VERSION", &plain.version);
    command
}

/// As cargo has them. On macOS, `rustc` would otherwise run the slow `dsymutil` after each link.
fn debug_flags(system: &str) -> Vec<&'static str> {
    let split = (system == "macos").then_some("-Csplit-debuginfo=unpacked");
    ["-Cdebuginfo=line-tables-only"].into_iter().chain(split).collect()
}

/// Gives whether it compiled.
fn run(rustc: &mut Command, attempt: &mut Attempt) -> Result<bool> {
    let finished = process::capture(rustc, BUILD_TIME)?;
    attempt.diagnostics.extend(Diagnostic::parse_all(&finished.stderr));
    Ok(finished.succeeded())
}

fn flag(start: &str, path: impl AsRef<OsStr>) -> OsString {
    OsString::from_iter([start.as_ref(), path.as_ref()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mac_leaves_the_debug_information_unpacked() {
        let is_split = |system| debug_flags(system).contains(&"-Csplit-debuginfo=unpacked");
        assert_eq!(["macos", "linux", "windows"].map(is_split), [true, false, false]);
    }
}
