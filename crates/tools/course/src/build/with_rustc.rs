//! Builds a plain crate with `rustc` itself.
//!
//! A student's crate is a workspace of its own, so cargo would compile `common` again for it, and a
//! class would wait for that. This uses the `common` that the lessons use.

use super::attempt::{Attempt, Progress};
use super::libraries::{Libraries, flag};
use super::output_folder::OutputFolder;
use super::plain_crate::PlainCrate;
use crate::cargo::BUILD_TIME;
use crate::diagnostics::Diagnostic;
use crate::{files, process};
use anyhow::Result;
use std::env::consts::{EXE_SUFFIX, OS};
use std::path::Path;
use std::process::Command;

/// The last of `crates` is the program, and any others are its libraries. Each starts at its
/// `src/main.rs`. This leaves the executable in `folder`.
pub fn build(
    root: &Path,
    crates: &[PlainCrate],
    progress: Progress,
    folder: &Path,
) -> Result<Attempt> {
    let mut attempt = Attempt::default();
    let common = Libraries::current(root, progress)?;
    let Some((common, (game, libraries))) = common.zip(crates.split_last()) else {
        return Ok(attempt);
    };
    let rustc = |plain: &PlainCrate| {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        plain.describe_to(rustc.current_dir(&plain.folder).args(common.rustc_flags()));
        rustc.arg(flag("-Cincremental=", root.join("target/students/.cache")));
        rustc.args(["--error-format=json", "--check-cfg", "cfg(test)"]).args(debug_flags(OS));
        rustc
    };

    let (output, mut program) = (OutputFolder::inside(&root.join("target/students"))?, rustc(game));
    for library in libraries {
        let name = library.crate_name();
        let (built, mut compile) = (output.path().join(format!("lib{name}.rlib")), rustc(library));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mac_leaves_the_debug_information_unpacked() {
        let is_split = |system| debug_flags(system).contains(&"-Csplit-debuginfo=unpacked");
        assert_eq!(["macos", "linux", "windows"].map(is_split), [true, false, false]);
    }
}
