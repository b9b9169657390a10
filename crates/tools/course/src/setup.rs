//! Makes sure that `common` can be built.

use crate::terminal::{BOLD, remark};
use anyhow::{Context, Result, ensure};
use language::tr;
use std::process::Command;
use support::sdl::{OLDEST_SDL, install_command, needs_root};

/// What a command prints, if it succeeds.
pub fn output_of(program: &str, flags: &[&str]) -> Option<String> {
    let output = Command::new(program).args(flags).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_string())
}

fn has_sdl() -> bool {
    let pkg_config = std::env::var("PKG_CONFIG").unwrap_or("pkg-config".into());
    output_of(&pkg_config, &["--atleast-version", OLDEST_SDL, "sdl2"]).is_some()
}

pub fn ensure_cmake() -> Result<()> {
    let how = if cfg!(windows) {
        tr!("Run `winget install Kitware.CMake`, and then open a new terminal")
    } else {
        tr!("Install the package `cmake`")
    };
    let found = output_of("cmake", &["--version"]);
    ensure!(
        found.is_some(),
        tr!("CMake is needed to build SDL2, and is not on the PATH. {how}", how)
    );
    Ok(())
}

pub fn ensure_sdl() -> Result<()> {
    if cfg!(windows) {
        return ensure_cmake();
    }
    if has_sdl() {
        return Ok(());
    }
    let command = install_command().with_context(|| tr!("SDL2 is not installed, and there is no apt, dnf, pacman or Homebrew to install it with. \
         See docs/setup.md"))?;
    let is_root = output_of("id", &["-u"]).is_some_and(|id| id == "0");
    let sudo = if needs_root(command) && !is_root { "sudo " } else { "" };
    remark(tr!("SDL2 is not installed. Installing it:"));
    if command.starts_with("apt-get") {
        // A new system has no list of packages. One dead source fails this, and does no harm.
        show_and_run(&format!("{sudo}apt-get update")).ok();
    }
    show_and_run(&format!("{sudo}{command}"))?;
    ensure!(
        has_sdl(),
        tr!("pkg-config still finds no SDL2 {OLDEST_SDL} or newer. See docs/setup.md", OLDEST_SDL)
    );
    Ok(())
}

pub fn show_and_run(line: &str) -> Result<()> {
    remark(format!("  {BOLD}{line}{BOLD:#}"));
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    // Standard output is kept for the lesson, which may be writing a trace there.
    let status = command.args(words).stdout(std::io::stderr()).status();
    let failed = || tr!("`{line}` failed. Ask whoever looks after this computer to run it", line);
    ensure!(status.with_context(failed)?.success(), failed());
    Ok(())
}
