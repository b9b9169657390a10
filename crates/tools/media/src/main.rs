//! `cargo course add`.

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::{self, path, switch, word};
use course::program::Kind;
use course::terminal::{remark, say};
use course::{asset_code, files};
use language::{tr, with_causes};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main(&[(definition, run)])
}

fn definition() -> Command {
    Command::new("add")
        .arg(switch("for-server").hide(true))
        .arg(Arg::new("NAME").required(true).help(tr!("Your crate")))
        .arg(
            path("FILE").required(true).num_args(1..).help(tr!(
                "PNG, JPEG, WebP, GIF, BMP, WAV, AIFF, MP3, Ogg Vorbis, M4A or FLAC files"
            )),
        )
}

/// A file that is refused does not stop the others.
fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let name = word(arguments, "NAME").unwrap_or_default();
    if let Some(path) =
        arguments.get_one::<PathBuf>("FILE").filter(|_| arguments.get_flag("for-server"))
    {
        return convert_upload(name, path);
    }
    let program = catalog.find(name)?;
    ensure!(
        program.kind == Kind::Student,
        tr!(
            "`{name}` is part of the course. `cargo course new NAME --from {name}` makes a crate of your own",
            name = program.name
        )
    );
    ensure!(
        !program.is_plain_sdl(),
        tr!(
            "{name} is plain SDL: save a BMP or a WAV file in its folder `assets`",
            name = program.name
        )
    );
    let (folder, mut lines, mut all_added) = (program.folder.join(media::FOLDER), Vec::new(), true);
    for path in arguments.get_many::<PathBuf>("FILE").into_iter().flatten() {
        match add(path, &folder, &catalog.root) {
            Ok(line) if lines.contains(&line) => {}
            Ok(line) => lines.push(line),
            Err(error) => {
                remark(tr!("error: {cause}", cause = with_causes(&error)));
                all_added = false;
            }
        }
    }
    if !lines.is_empty() {
        let source = files::relative(&program.folder.join("src/main.rs"), &catalog.root);
        let advice = tr!("Paste this into {source}, below the `use` lines:", source);
        say(format!("\n{advice}\n\n{}", lines.join("\n")))?;
    }
    Ok(all_added)
}

/// For the classroom: converts the file in its place, and prints its new name and then the notes. If
/// it is refused, this prints why.
fn convert_upload(file_name: &str, path: &Path) -> Result<bool> {
    match media::convert(file_name, &files::read_bytes(path)?) {
        Ok(converted) => {
            files::write(path, converted.bytes)?;
            say([vec![converted.file_name], converted.notes].concat().join("\n")).map(|()| true)
        }
        Err(error) => say(with_causes(&error)).map(|()| false),
    }
}

/// Returns the line to paste.
fn add(path: &Path, folder: &Path, root: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(media::MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    File::open(path).and_then(read).with_context(|| files::cannot_read(path))?;

    let from = path.display().to_string();
    let converted = media::convert(&from, &bytes)?;
    let name = converted.save_in(folder)?;
    let (to, kilobytes) =
        (files::relative(&folder.join(&name), root), converted.bytes.len().div_ceil(1000));
    say(tr!("Added {from} as {to} ({kilobytes} KB).", from, to, kilobytes))?;
    let renamed = (name != converted.file_name)
        .then(|| tr!("{name} is another file, and is kept.", name = converted.file_name));
    converted.notes.iter().chain(&renamed).try_for_each(|note| say(format!("  {note}")))?;
    Ok(asset_code::constant(&name))
}
