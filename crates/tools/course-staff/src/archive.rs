//! Packs files into one folder of an archive.

use anyhow::Result;
use course::files;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The name of the folder in an archive of the whole course.
pub const COURSE: &str = "how-games-move";

pub struct Entry {
    /// With `/` between folders.
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

impl Entry {
    pub fn file(path: String, bytes: Vec<u8>) -> Entry {
        Entry { path, bytes, is_executable: false }
    }

    /// The file at `path`, under the name that it has within `top`.
    pub fn read(path: &Path, top: &Path) -> Result<Entry> {
        Ok(Entry::file(files::relative(path, top), files::read_bytes(path)?))
    }

    fn mode(&self) -> u32 {
        if self.is_executable { 0o755 } else { 0o644 }
    }
}

pub fn zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        let options = SimpleFileOptions::default().unix_permissions(entry.mode());
        zip.start_file(format!("{folder}/{}", entry.path), options)?;
        zip.write_all(&entry.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode());
        header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
        tar.append_data(&mut header, format!("{folder}/{}", entry.path), &entry.bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::read_to_string;

    #[test]
    fn each_archive_is_what_its_name_says_and_a_program_in_it_can_be_run() {
        let game = [Entry { path: "游戏".into(), bytes: b"code".into(), is_executable: true }];

        let mut zip = zip::ZipArchive::new(Cursor::new(zip("top", &game).unwrap())).unwrap();
        let file = zip.by_name("top/游戏").unwrap();
        assert_eq!(file.unix_mode().unwrap() & 0o777, 0o755);
        assert_eq!(read_to_string(file).unwrap(), "code");

        let packed = tar_gz("top", &game).unwrap();
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
        let file = tar.entries().unwrap().next().unwrap().unwrap();
        assert_eq!(file.path().unwrap().to_str(), Some("top/游戏"));
        assert_eq!(file.header().mode().unwrap(), 0o755);
        assert_eq!(read_to_string(file).unwrap(), "code");
    }
}
