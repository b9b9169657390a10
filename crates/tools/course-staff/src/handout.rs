//! `cargo course handout`: the students' copy of the course.

use crate::archive::{self, COURSE, Entry};
use crate::for_students;
use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command};
use course::cargo::{self, BUILD_TIME};
use course::catalog::Catalog;
use course::cli::{path, switch};
use course::terminal::{remark, say};
use course::{files, process};
use language::tr;
use std::fs::File;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;
use walkdir::WalkDir;
use zip::ZipArchive;

const CARGO_SETTINGS: &str = ".cargo/config.toml";
const WITH_NO_NETWORK: &str = r#"
# The libraries are in the folder `vendor`, so cargo needs no network.
[source.crates-io]
replace-with = "vendored-sources"

[source.vendored-sources]
directory = "vendor"
"#;

pub fn definition() -> Command {
    Command::new("handout")
        .arg(path("FILE").help(tr!("Where to write it [default: target/how-games-move.zip]")))
        .arg(
            switch("offline").help(tr!("Put the libraries in it too, for a room with no internet")),
        )
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let usual = catalog.root.join(format!("target/{COURSE}.zip"));
    let path = arguments.get_one::<PathBuf>("FILE").unwrap_or(&usual);
    check_path(path)?;

    let (mut entries, is_offline) =
        (for_students::entries(catalog)?, arguments.get_flag("offline"));
    if let Some(settings) = entries.iter_mut().find(|entry| entry.path == CARGO_SETTINGS) {
        settings.bytes = with_sources(&settings.bytes, is_offline).context(CARGO_SETTINGS)?;
    }
    if is_offline {
        entries.extend(libraries(&catalog.root)?);
    }
    let packed = archive::zip(COURSE, &entries)?;
    files::replace(path, &packed)?;
    let (path, megabytes) = (path.display(), packed.len().div_ceil(1_000_000));
    say(tr!(
        "Wrote {path} ({megabytes} MB). Students unzip it, and start at README.md.",
        path,
        megabytes
    ))?;
    Ok(true)
}

/// Only an earlier handout is replaced.
fn check_path(path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(files::has_extension(path, "zip"), tr!("{name} does not end in .zip", name));
    let is_a_handout = |file| {
        let sign = format!("{COURSE}/{CARGO_SETTINGS}");
        ZipArchive::new(file).is_ok_and(|zip| zip.index_for_name(&sign) == Some(0))
    };
    ensure!(
        !path.exists() || File::open(path).is_ok_and(is_a_handout),
        tr!("{name} is already there, and is not a handout: choose another name", name)
    );
    Ok(())
}

/// The teacher's own `[source]` tables lead to a mirror or a folder that students do not have.
fn with_sources(settings: &[u8], is_offline: bool) -> Result<Vec<u8>> {
    let mut settings: DocumentMut = str::from_utf8(settings)?.parse()?;
    settings.remove("source");
    Ok(format!("{settings}{}", if is_offline { WITH_NO_NETWORK } else { "" }).into())
}

/// The source of every library that the course uses, on every system.
fn libraries(root: &Path) -> Result<Vec<Entry>> {
    remark(tr!("Collecting and packing the libraries. This takes a few minutes."));
    let scratch = files::scratch(root)?;
    let (folder, mut vendor) = (scratch.child("vendor"), cargo::command("vendor", root));
    vendor.args(["--locked", "--quiet", "--respect-source-config"]).arg(&folder);
    let collected = process::capture_stdout(&mut vendor, BUILD_TIME)?;
    ensure!(collected.succeeded(), tr!("cargo cannot collect the libraries"));
    // Cargo checks their hidden files too.
    let all =
        WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let files = all.iter().filter(|entry| entry.file_type().is_file());
    files.map(|file| Entry::read(file.path(), scratch.path())).collect()
}
