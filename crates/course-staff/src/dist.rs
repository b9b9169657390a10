//! `cargo course dist`: one archive, for computers without Rust.

use anyhow::{Context, Result, ensure};
use course::catalog::Catalog;
use course::terminal::say;
use course::{cargo, files, process, setup};
use std::env::consts::{ARCH, OS};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use tinyjson::JsonValue;

const NAME: &str = "how-games-move";

pub fn run(catalog: &Catalog) -> Result<bool> {
    let root = &catalog.root;
    setup::ensure_cmake()?;
    // The system's SDL is not linked, but its package brings the headers for windows and sound.
    setup::ensure_sdl()?;
    let mut build = cargo::command("build", root);
    build.args(["--release", "--features", "common/bundled"]);
    for lesson in catalog.lessons() {
        build.args(["-p", &lesson.name]);
    }
    ensure!(build.status().context("cannot run cargo")?.success(), "the build failed");
    let programs = cargo::executables(&mut build)?;

    let scratch = files::scratch(root)?;
    let top = scratch.path().join(NAME);
    for part in ["README.md", "LICENSE", "docs", "crates", "assets/README.md"] {
        files::copy(&root.join(part), &top.join(part))?;
    }
    // The archive is for students.
    std::fs::remove_dir_all(top.join("docs/solutions")).ok();
    files::write(&top.join("THIRD-PARTY-LICENSES.txt"), licences(root)?)?;
    for program in programs {
        check_it_has_a_window(&program)?;
        std::fs::copy(&program, top.join(files::name(&program)))?;
    }

    let archive = format!("{NAME}-{OS}-{ARCH}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let packed =
        Command::new("tar").args(["-caf", &archive, NAME]).current_dir(scratch.path()).status();
    ensure!(packed.context("cannot run tar")?.success(), "tar failed");
    let path = root.join("target/dist").join(&archive);
    files::copy(&scratch.path().join(archive), &path)?;
    say(format!("Wrote {}", path.display()))?;
    Ok(true)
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
fn licences(root: &Path) -> Result<String> {
    let mut metadata = cargo::command("metadata", root);
    let told = process::capture(metadata.arg("--format-version=1"), cargo::BUILD_TIME)?;
    ensure!(told.succeeded(), "{}", told.stderr);
    let metadata: JsonValue = told.stdout.parse()?;
    let packages = cargo::field(&metadata, "packages").and_then(JsonValue::get::<Vec<_>>);

    let mut tree = cargo::command("tree", root);
    tree.args(["-p", "common", "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    let tree = String::from_utf8(tree.output()?.stdout)?;
    ensure!(tree.contains("sdl2-sys"), "cargo tree failed");

    let mut text = String::from("The programs hold code and a font from these projects.\n");
    for package in packages.context("cargo listed no packages")? {
        let field = |name| cargo::text(package, name).unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        let Some(folder) = Path::new(field("manifest_path")).parent() else { continue };
        if !tree.lines().any(|line| line.trim_end_matches(" (*)") == title) {
            continue;
        }
        writeln!(text, "\n===== {title}: {} =====", field("license"))?;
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
