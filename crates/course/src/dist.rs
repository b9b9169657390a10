//! `cargo course dist`: one archive, for computers without Rust.

use crate::catalog::LESSONS;
use crate::files::{self, Scratch};
use crate::stdout::say;
use crate::{cargo, setup};
use anyhow::{Context, Result, ensure};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

const NAME: &str = "how-games-move";

pub fn build(root: &Path) -> Result<()> {
    setup::ensure_cmake()?;
    // The system's SDL is not linked, but its package brings the headers for windows and sound.
    setup::ensure_sdl()?;
    let metadata = cargo::metadata(&[])?;
    let mut build = cargo::command();
    build.args(["build", "--release", "--features", "common/bundled"]);
    for (lesson, _) in LESSONS {
        build.args(["-p", lesson]);
    }
    ensure!(build.status().context("cannot run cargo")?.success(), "the build failed");

    let scratch = Scratch::new(root, "packing")?;
    let top = scratch.0.join(NAME);
    for part in ["README.md", "LICENSE", "docs", "crates", "assets/README.md"] {
        files::copy(&root.join(part), &top.join(part))?;
    }
    // The archive is for students.
    std::fs::remove_dir_all(top.join("docs/solutions")).ok();
    files::write(&top.join("THIRD-PARTY-LICENSES.txt"), licences(&metadata)?)?;
    for (lesson, _) in LESSONS {
        let name = format!("{lesson}{EXE_SUFFIX}");
        let program = metadata.target_directory.join("release").join(&name);
        check_it_has_a_window(&program)?;
        std::fs::copy(&program, top.join(name))?;
    }

    let archive = format!("{NAME}-{OS}-{ARCH}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let packed =
        Command::new("tar").args(["-caf", &archive, NAME]).current_dir(&scratch.0).status();
    ensure!(packed.context("cannot run tar")?.success(), "tar failed");
    let path = root.join("target/dist").join(&archive);
    files::copy(&scratch.0.join(archive), &path)?;
    say(format!("Wrote {}", path.display()))?;
    Ok(())
}

/// Without X11's or Wayland's headers, SDL builds with no complaint and can show nothing.
fn check_it_has_a_window(program: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&files::read_bytes(program)?).into_owned();
    let has_driver =
        text.contains("SDL X11 video driver") || text.contains("SDL Wayland video driver");
    ensure!(
        has_driver || OS != "linux",
        "SDL was built without X11 or Wayland. Install their development packages, \
         run `cargo clean --release`, and try again"
    );
    Ok(())
}

/// The licences of all that is linked into the lessons.
fn licences(metadata: &cargo::Metadata) -> Result<String> {
    let mut tree = cargo::command();
    tree.args(["tree", "-p", "common", "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    let tree = String::from_utf8(tree.output()?.stdout)?;
    ensure!(tree.contains("sdl2-sys"), "cargo tree failed");

    let mut text = String::from("The programs hold code and a font from these projects.\n");
    for package in &metadata.packages {
        let title = format!("{} v{}", package.name, package.version);
        let Some(folder) = package.manifest_path.parent() else { continue };
        if !tree.lines().any(|line| line.trim_end_matches(" (*)") == title) {
            continue;
        }
        writeln!(
            text,
            "\n===== {title}: {} =====",
            package.license.as_deref().unwrap_or_default()
        )?;
        for file in files::walk(folder)? {
            let name = files::name(&file).to_lowercase();
            let is_notice =
                ["licen", "copying", "copyright"].iter().any(|start| name.starts_with(start));
            if is_notice {
                writeln!(
                    text,
                    "\n--- {}\n\n{}",
                    files::relative(&file, folder),
                    files::read(&file)?
                )?;
            }
        }
    }
    Ok(text)
}
