//! What a game may do on the desktop, and cannot do in a browser.

use crate::build::WASM;
use crate::cargo::BUILD_TIME;
use crate::process;
use crate::program::{Kind, Program};
use anyhow::{Result, bail};
use language::tr;
use std::path::Path;

/// Fails on a dependency that would otherwise give pages of errors from somebody else's code.
pub fn check_dependencies(root: &Path, program: &Program) -> Result<()> {
    let (name, crates) = (&program.name, dependencies(root, program)?);
    if crates.iter().any(|name| name.starts_with("sdl2")) {
        bail!(tr!(
            "{name} cannot be shared, because it uses the `sdl2` crate directly, and a browser has \
             no SDL. A game can be shared if it has no `sdl2` in its Cargo.toml, and takes `Rect`, \
             `Color` and `Scancode` from `common`",
            name
        ));
    }
    if crates.iter().any(|name| name == "getrandom") {
        bail!(tr!(
            "{name} cannot be shared, because `rand` or another of its crates asks the system for \
             random numbers (with `getrandom`), and a page cannot. Take them from \
             `frame.random()`, and remove that crate from its Cargo.toml",
            name
        ));
    }
    Ok(())
}

fn dependencies(root: &Path, program: &Program) -> Result<Vec<String>> {
    if program.kind != Kind::Student {
        return Ok(Vec::from_iter(program.is_plain_sdl().then(|| "sdl2".into())));
    }
    let mut tree = program.cargo(root, "tree");
    tree.args(["--target", WASM, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    // If this fails, so will the build, which says why. The first line is the crate itself.
    let listed = process::capture(&mut tree, BUILD_TIME)?.stdout;
    Ok(listed.lines().skip(1).filter_map(|line| line.split(' ').next()).map(String::from).collect())
}

/// These parts of `std` compile for the browser, and panic there. A module holds the panic's words
/// only if something in it can get that far.
pub fn warning(program: &Program, module: &[u8]) -> Option<String> {
    let holds = |words: &str| module.windows(words.len()).any(|part| part == words.as_bytes());
    let name = &program.name;
    let uses_time = holds("time not implemented on this platform") || holds("can't sleep");
    uses_time.then(|| {
        tr!(
            "warning: {name} uses `std::time` or `sleep`, which panic in a browser. Add up \
             `frame.dt` to count time",
            name
        )
    })
}
