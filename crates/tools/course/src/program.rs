//! One program: a lesson, a draft, a starter or a student's crate.

use crate::{cargo, files};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use support::toml::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// With its number. The warm-up's is 0.
    Lesson(usize),
    /// With the number of the lesson that it leads up to.
    Draft(usize),
    /// A game to start one's own from. It is not in the course's order.
    Starter,
    Student,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub name: String,
    pub kind: Kind,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// The folder of its source, or its one file.
    pub source: PathBuf,
}

/// A program's source.
#[derive(Clone, Default)]
pub struct Sources {
    /// The name of the program that it came from.
    pub origin: String,
    /// By their paths within `src`. A draft of one file has `main.rs`.
    pub files: BTreeMap<String, String>,
}

impl Program {
    /// The student's crate in `folder`.
    pub fn student(name: &str, folder: &Path) -> Program {
        let source = folder.join("src");
        Program { name: name.into(), kind: Kind::Student, folder: folder.into(), source }
    }

    /// The number of the lesson that it is, or is a draft of.
    pub fn lesson_number(&self) -> Option<usize> {
        match self.kind {
            Kind::Lesson(number) | Kind::Draft(number) => Some(number),
            Kind::Starter | Kind::Student => None,
        }
    }

    /// The course's crate that holds it. For a draft, that is its lesson.
    pub fn package(&self) -> String {
        files::name(&self.folder)
    }

    pub fn manifest<T>(&self, take: impl FnOnce(Value) -> Result<T>) -> Result<T> {
        files::read_toml(&self.folder.join("Cargo.toml"), take)
    }

    /// The text at a path such as `package.name` in its `Cargo.toml`.
    pub fn manifest_text(&self, path: &str) -> Option<String> {
        self.manifest(|manifest| Ok(manifest.needed(path)?.text()?.into())).ok()
    }

    /// Its own name, or for a student's crate, that of the program that it was copied from.
    pub fn origin(&self) -> Option<String> {
        if self.kind != Kind::Student {
            return Some(self.name.clone());
        }
        self.manifest_text("package.metadata.course.from")
    }

    /// Whether it is plain SDL, which has none of `common`'s flags, and cannot run in a page.
    pub fn is_plain_sdl(&self) -> bool {
        self.origin().is_some_and(|name| is_plain_sdl(&name))
    }

    /// `cargo VERB`, aimed at this program. To build a student's crate, use `Build`.
    pub fn cargo(&self, root: &Path, verb: &str) -> Command {
        let workspace = if self.kind == Kind::Student { &self.folder } else { root };
        let mut command = cargo::command(verb, workspace);
        if self.kind == Kind::Student {
            cargo::share_target(&mut command, root);
        }
        command.args(self.cargo_flags());
        command
    }

    fn cargo_flags(&self) -> Vec<String> {
        match self.kind {
            Kind::Lesson(_) => vec!["-p".into(), self.package()],
            Kind::Draft(_) | Kind::Starter => {
                vec!["-p".into(), self.package(), "--example".into(), self.name.clone()]
            }
            Kind::Student => Vec::new(),
        }
    }

    /// What a student types to run it. Flags go after a further `--`.
    pub fn run_command(&self) -> String {
        match self.kind {
            Kind::Student => format!("cargo course run {}", as_typed(&self.name)),
            _ => format!("cargo run {}", self.cargo_flags().join(" ")),
        }
    }

    /// The idea that it shows, which is the first line of its source.
    pub fn idea(&self) -> Result<String> {
        let main = files::read(&self.path_of("main.rs"))?;
        Ok(main.lines().next().unwrap_or_default().trim_start_matches("//! ").into())
    }

    /// When its source or its manifest was last saved.
    pub fn saved_at(&self) -> Option<SystemTime> {
        let mut paths = files::walk(&self.source).unwrap_or_default();
        paths.push(self.folder.join("Cargo.toml"));
        paths.iter().filter_map(|path| path.metadata().ok()?.modified().ok()).max()
    }

    /// Where one of its `sources` is.
    pub fn path_of(&self, file: &str) -> PathBuf {
        if self.source.is_dir() { self.source.join(file) } else { self.source.clone() }
    }

    pub fn sources(&self) -> Result<Sources> {
        let mut names = vec!["main.rs".to_string()];
        if self.source.is_dir() {
            let paths = files::walk(&self.source)?.into_iter();
            let code = paths.filter(|path| files::has_extension(path, "rs"));
            names = code.map(|path| files::relative(&path, &self.source)).collect();
        }
        let read = |name: String| Ok((name.clone(), files::read(&self.path_of(&name))?));
        Ok(Sources {
            origin: self.name.clone(),
            files: names.into_iter().map(read).collect::<Result<_>>()?,
        })
    }
}

/// Whether the course's program of this name does without `common`.
pub fn is_plain_sdl(name: &str) -> bool {
    name.starts_with("sdl_") || ["ball_0_window", "plain_sdl2"].contains(&name)
}

/// Whether two names differ only in letter case, or in `-` for `_`.
pub fn same_name(one: &str, other: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    one.len() == other.len() && one.bytes().map(plain).eq(other.bytes().map(plain))
}

/// A name or a path as one word of a command, in quotes if a shell would split it or act on it.
pub fn as_typed(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "_-./:".contains(c)) {
        word.into()
    } else if word.contains(['$', '`', '"', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}
