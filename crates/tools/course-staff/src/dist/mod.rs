//! `cargo course dist`: one archive of the lessons, or of one game, for computers without Rust.

mod licences;

use crate::archive::{self, COURSE, Entry};
use crate::for_students;
use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, Command};
use course::build::{Build, Target};
use course::catalog::Catalog;
use course::cli::word;
use course::program::Program;
use course::terminal::say;
use course::{files, setup};
use language::tr;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};

/// What goes with one game.
const CREDITS: [&str; 2] = ["LICENSE", "assets/README.md"];

pub fn definition() -> Command {
    Command::new("dist").arg(Arg::new("NAME").help(tr!("The game [default: all the lessons]")))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let game = word(arguments, "NAME").map(|name| catalog.find(name)).transpose()?;
    setup::ensure_cmake()?;
    // The system's SDL is not linked, but its package brings the headers for windows and sound.
    setup::ensure_sdl()?;
    let mut others = for_students::entries(catalog)?;
    others.retain(|entry| game.is_none() || CREDITS.contains(&&*entry.path));
    let (name, programs) = match &game {
        Some(game) => (file_name(game), vec![game]),
        None => (COURSE.into(), catalog.lessons().collect()),
    };

    let mut entries =
        programs.iter().map(|p| executable(catalog, p)).collect::<Result<Vec<_>>>()?;
    entries.extend(others);
    if let Some(game) = game.as_ref().filter(|game| game.is_plain_sdl()) {
        // It opens its pictures and sounds as it runs.
        let assets = files::walk(&game.folder.join("assets")).unwrap_or_default();
        entries.extend(
            assets.iter().map(|it| Entry::read(it, &game.folder)).collect::<Result<Vec<_>>>()?,
        );
    }
    let licences = licences::text(catalog, programs.first().context("there are no lessons")?)?;
    entries.push(Entry::file("THIRD-PARTY-LICENSES.txt".into(), licences.into()));

    let (ending, packed) = match cfg!(windows) {
        true => ("zip", archive::zip(&name, &entries)?),
        false => ("tar.gz", archive::tar_gz(&name, &entries)?),
    };
    let path = catalog.root.join(format!("target/dist/{name}-{OS}-{ARCH}.{ending}"));
    files::write(&path, packed)?;
    let path = path.display();
    say(tr!("Wrote {path}", path))?;
    Ok(true)
}

/// A student's crate may have been named by a path.
fn file_name(program: &Program) -> String {
    let named = program.name.rsplit(std::path::is_separator).next();
    named.filter(|name| !name.starts_with('.')).map_or(program.package(), String::from)
}

fn executable(catalog: &Catalog, program: &Program) -> Result<Entry> {
    let name = file_name(program);
    let built = Build::new(catalog, program, Target::OtherComputers).aloud()?;
    let bytes = files::read_bytes(&built.with_context(|| tr!("{name} could not be built", name))?)?;
    check_it_stands_alone(&bytes)?;
    Ok(Entry { path: format!("{name}{EXE_SUFFIX}"), bytes, is_executable: true })
}

/// Either fault builds with no complaint, and shows only on somebody else's computer.
fn check_it_stands_alone(program: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(program);
    let has_driver =
        text.contains("SDL X11 video driver") || text.contains("SDL Wayland video driver");
    ensure!(
        has_driver || OS != "linux",
        tr!("SDL was built without X11 or Wayland. Install their development packages, \
             run `cargo clean --release`, and try again")
    );
    ensure!(
        !text.contains("VCRUNTIME140.dll"),
        tr!("the program would need VCRUNTIME140.dll. Unset RUSTFLAGS, and try again")
    );
    Ok(())
}
