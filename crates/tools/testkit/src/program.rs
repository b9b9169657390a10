//! Builds and runs the course's programs.

use crate::Folder;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

/// The names of every lesson, draft and starter that is on `common`, as `cargo course list` gives them.
pub fn programs() -> Vec<String> {
    let list = in_english(binary("course")).arg("list").current_dir(root()).output();
    let list = Run::from(list.unwrap()).success().stdout;
    let commands = list.lines().filter(|line| line.contains("cargo run -p "));
    let names = commands.filter_map(|command| command.rsplit(' ').next());
    names
        .filter(|name| !name.contains("sdl") && *name != "ball_0_window")
        .map(String::from)
        .collect()
}

/// The folder of the programs. They are built first, since `cargo test` can leave a draft stale.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| build("--bins --examples"));
/// Few tests need it, so it is built apart.
static STAFF_BUILT: LazyLock<PathBuf> = LazyLock::new(|| build("--package course-staff"));

fn build(selection: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let folder = test.ancestors().nth(2).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("build").args(selection.split(' ')).current_dir(root());
    cargo.arg("--target-dir").arg(folder.parent().unwrap());
    cargo.args(folder.ends_with("release").then_some("--release"));
    Run::from(cargo.output().unwrap()).success();
    folder.into()
}

/// Where a lesson, a draft or a tool is.
pub fn binary(program: &str) -> PathBuf {
    let folder: &Path = if program == "course-staff" { &STAFF_BUILT } else { &BUILT };
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    Some(folder.join(&name))
        .filter(|path| path.exists())
        .unwrap_or(folder.join("examples").join(name))
}

/// A command that speaks English, whatever the machine's language.
pub fn in_english(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("COURSE_LANG", "en");
    command
}

/// A program that runs in `folder`, and keeps its high score and temporary files there too.
pub fn command(program: &str, folder: &Folder, flags: &str) -> Command {
    let mut command = in_english(binary(program));
    command.args(flags.split_whitespace()).current_dir(&folder.path).env_remove("RUST_BACKTRACE");
    for name in ["XDG_DATA_HOME", "TMPDIR", "TMP"] {
        command.env(name, &folder.path);
    }
    command
}

/// Runs a program to its end, with no display.
pub fn run(program: &str, folder: &Folder, flags: &str) -> Run {
    let mut command = command(program, folder, flags);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("SDL_VIDEODRIVER", "dummy");
    command.output().unwrap().into()
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn success(self) -> Run {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Fails unless the program gave one error, with all of these words in it.
    #[track_caller]
    pub fn refused(self, words: &[&str]) -> Run {
        assert!(matches!(self.status, Some(1 | 2)), "{self:?}");
        assert_eq!(self.stderr.matches("error:").count(), 1, "{self:?}");
        for word in words {
            assert!(self.stderr.contains(word), "`{word}` is not in: {}", self.stderr);
        }
        self
    }
}
