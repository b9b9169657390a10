//! Makes hand-ins for the tests, and marks them.

use std::io::{Cursor, Write};
use std::process::Command;
use testkit::{Folder, Run, root};
use zip::write::SimpleFileOptions;

/// Each file's path and contents.
pub type Files = Vec<(String, Vec<u8>)>;

const MANIFEST: &str = r#"[package]
name = "my_game"
version = "0.1.0"
edition = "2024"
metadata.course.from = "jumpy_part4"

[dependencies]
common = { path = "../../crates/common" }

[workspace]
"#;

pub fn file(path: &str, contents: impl AsRef<[u8]>) -> Files {
    vec![(path.into(), contents.as_ref().into())]
}

/// A crate that was copied from Jumpy, and not changed.
pub fn unchanged() -> Files {
    let mut files = file("Cargo.toml", MANIFEST);
    for path in ["src/main.rs", "src/player.rs", "src/settings.rs"] {
        files.extend(file(
            path,
            std::fs::read(root().join("crates/jumpy_part4").join(path)).unwrap(),
        ));
    }
    files
}

/// A wrong answer to `jump_156`.
pub fn unsolved() -> Files {
    edited(unchanged(), "\"jump_speed\", 22.0", "\"jump_speed\", 23.0")
}

/// A crate that answers `jump_156`.
pub fn solved() -> Files {
    edited(unchanged(), "\"jump_speed\", 22.0", "\"jump_speed\", 26.0")
}

/// An unsolved crate with this code at the start of its `main`.
pub fn starting_with(code: &str) -> Files {
    edited(unsolved(), "fn main() {", &format!("fn main() {{ {code}"))
}

/// The same crate, which the sandbox refuses.
pub fn needing_more(files: Files) -> Files {
    edited(files, "fn main() {", "fn main() { unsafe {}")
}

pub fn edited(files: Files, old: &str, new: &str) -> Files {
    let edit = |bytes: &[u8]| str::from_utf8(bytes).unwrap().replace(old, new).into_bytes();
    let after: Files = files.iter().map(|(path, bytes)| (path.clone(), edit(bytes))).collect();
    assert!(after != files, "there is no {old}");
    after
}

pub fn moved(files: Files, to: impl Fn(&str) -> String) -> Files {
    files.into_iter().map(|(path, bytes)| (to(&path), bytes)).collect()
}

pub fn inside(folder: &str, files: Files) -> Files {
    moved(files, |path| format!("{folder}/{path}"))
}

pub fn zipped(name: &str, files: Files) -> Files {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, bytes) in files {
        zip.start_file(
            path,
            if bytes.len() > 2000 { SimpleFileOptions::default() } else { stored },
        )
        .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    file(name, zip.finish().unwrap().into_inner())
}

pub fn only_source() -> Files {
    solved().into_iter().filter(|(path, _)| path.starts_with("src/")).collect()
}

pub fn flat(files: Files) -> Files {
    moved(files, |path| path.replace("src/", ""))
}

/// As if the zip had been made with other bytes in it, of the same length.
pub fn patched(mut zip: Files, old: &[u8], new: &[u8]) -> Files {
    while let Some(at) = zip[0].1.windows(old.len()).position(|bytes| bytes == old) {
        zip[0].1[at..at + new.len()].copy_from_slice(new);
    }
    zip
}

/// The hand-ins are in the folder `in`.
pub struct Class(pub Folder);

impl Class {
    pub fn of(hand_ins: &[Files]) -> Class {
        let folder = Folder::new();
        for (path, bytes) in hand_ins.concat() {
            folder.write(&format!("in/{path}"), bytes);
        }
        Class(folder)
    }

    pub fn command(&self, hand_ins: &str) -> Command {
        let mut command = testkit::in_english(env!("CARGO_BIN_EXE_course-mark"));
        command.arg("mark").arg(self.0.path.join(hand_ins)).current_dir(root());
        command
    }

    /// Marks `jump_156` alone.
    pub fn mark(&self, hand_ins: &str) -> Run {
        self.mark_with(hand_ins, &[])
    }

    pub fn mark_with(&self, hand_ins: &str, flags: &[&str]) -> Run {
        self.command(hand_ins).args(["--only", "jump_156"]).args(flags).output().unwrap().into()
    }

    /// Fails unless the rows under the headings start with these.
    #[track_caller]
    pub fn assert_rows(&self, sheet: &str, starts: &[&str]) {
        let marks = self.0.read(sheet);
        let rows: Vec<_> = marks.lines().skip(1).collect();
        assert_eq!(rows.len(), starts.len(), "{marks}");
        for (row, start) in rows.iter().zip(starts) {
            assert!(row.starts_with(start), "no row starts with {start} in:\n{marks}");
        }
    }
}
