//! What a converted file is called, in its crate and in the code.

use anyhow::{Context, Result};
use course::files;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

/// The folder of a crate that holds its pictures and sounds.
pub const FOLDER: &str = "assets";
const LONGEST_NAME: usize = 40;
/// Windows keeps these names for devices, also with a digit after them.
const DEVICES: [&str; 6] = ["aux", "com", "con", "lpt", "nul", "prn"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Image,
    Sound,
}

impl Kind {
    /// The type in `common`, and the file's extension, which is also the function that reads it.
    fn type_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Kind::Image => ("Image", "png"),
            Kind::Sound => ("Sound", "wav"),
        }
    }
}

/// `my_hero.png` for `My Hero.JPG`. It starts with a letter, so that it can name a constant too.
pub fn safe_name(original: &str, kind: Kind) -> String {
    let (type_name, extension) = kind.type_and_extension();
    let name = original.rsplit(['/', '\\']).next().unwrap_or(original);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let is_device =
        |device: &&str| stem.trim_end_matches(char::is_numeric).eq_ignore_ascii_case(device);
    if !stem.starts_with(char::is_alphabetic) || DEVICES.iter().any(is_device) {
        stem = format!("{type_name}_{stem}");
    }
    stem.truncate(LONGEST_NAME);
    format!("{}.{extension}", stem.trim_end_matches('_').to_lowercase())
}

/// Returns the first name that was free, or that holds these bytes already.
pub fn save_as_new(folder: &Path, wanted: &str, bytes: &[u8]) -> Result<String> {
    fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
    let (mut name, mut number) = (wanted.to_string(), 1);
    loop {
        let path = folder.join(&name);
        let remove_the_part = |_: &_| drop(fs::remove_file(&path));
        let saved = File::create_new(&path)
            .and_then(|mut file| file.write_all(bytes).inspect_err(remove_the_part));
        if !saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            return saved.map(|()| name).with_context(|| files::cannot_write(&path));
        }
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(name);
        }
        number += 1;
        name = wanted.replace('.', &format!("_{number}."));
    }
}
