//! A copy of the repository to run `cargo course` in. Its path has a space and Chinese in it.

use crate::folder::Folder;
use crate::program::{Run, binary, root};
use std::fs;
use std::path::Path;
use std::process::Command;

pub struct CourseCopy(pub Folder);

impl CourseCopy {
    /// With CRLF line ends, as git checks files out on some Windows machines.
    pub fn new() -> CourseCopy {
        // Under `target`, it has the repository's cargo settings, such as those for working offline.
        let copy = CourseCopy(Folder::inside(&root().join("target/tmp")));
        for part in ["Cargo.toml", "Cargo.lock", "assets", "crates", "docs/exercises"] {
            copy.take(&root().join(part));
        }
        copy
    }

    fn take(&self, path: &Path) {
        if path.ends_with("node_modules") || path.ends_with("tests") {
            return;
        }
        if path.is_dir() {
            return fs::read_dir(path).unwrap().for_each(|entry| self.take(&entry.unwrap().path()));
        }
        let crlf = |text: &str| text.replace("\r\n", "\n").replace('\n', "\r\n").into_bytes();
        let bytes = fs::read(path).unwrap();
        let name = path.strip_prefix(root()).unwrap().to_str().unwrap();
        let copy = self.0.write(name, str::from_utf8(&bytes).map_or(bytes.clone(), crlf));
        // With the same dates, cargo uses the `common` that is already built.
        let date = path.metadata().unwrap().modified().unwrap();
        fs::File::options().write(true).open(copy).unwrap().set_modified(date).unwrap();
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = crate::in_english(binary("course"));
        // The dependencies that are already built are used again.
        command.env("CARGO_TARGET_DIR", binary("course").ancestors().nth(2).unwrap());
        command.args(words.split_whitespace()).current_dir(&self.0.path);
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn course(&self, words: &str) -> Run {
        self.command(words).output().unwrap().into()
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.0.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.0.write(file, text.replacen(old, new, 1));
    }
}
