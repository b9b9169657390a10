//! The files that one release left with its users.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use testkit::{Run, binary, in_english, root};

pub struct Release {
    commit: &'static str,
    /// The name of its game, which is built on `common` as a student's is.
    pub game: &'static str,
    /// The course's own programs that it has replays of.
    pub programs: &'static [&'static str],
    built_game: OnceLock<PathBuf>,
}

pub static FIRST: Release = Release {
    commit: "0131a02",
    game: "every_export",
    programs: &["jumpy_part4", "turtle_jump", "doodle_3_climb", "doodle_jump"],
    built_game: OnceLock::new(),
};

pub static SECOND: Release = Release {
    commit: "0b3ea0b",
    game: "with_mouse",
    programs: &["cannon", "billiards"],
    built_game: OnceLock::new(),
};

pub static THIRD: Release = Release {
    commit: "de5db36",
    game: "with_rects",
    programs: &["orbit", "side_scroller"],
    built_game: OnceLock::new(),
};

impl Release {
    pub fn file(&self, name: &str) -> PathBuf {
        root().join("crates/common/tests/released").join(self.commit).join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    /// Puts the game's crate in a folder, which must be as deep in the course as `my/NAME`.
    pub fn unpack_game(&self, folder: &Path) {
        let names = [
            ("manifest.toml", "Cargo.toml"),
            ("lock.toml", "Cargo.lock"),
            ("main.rs", "src/main.rs"),
            ("alias.toml", ".cargo/config.toml"),
        ];
        for (stored, name) in names.map(|(stored, name)| (self.file("game").join(stored), name)) {
            if stored.exists() {
                fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
                fs::copy(stored, folder.join(name)).unwrap();
            }
        }
    }

    /// The game, built against today's `common`.
    pub fn built_game(&self) -> &Path {
        self.built_game.get_or_init(|| {
            let folder = root().join(format!("target/released-{}", self.commit));
            self.unpack_game(&folder);
            // With settings of its own for cargo, `common` would be compiled again. A slow test has them.
            let manifest = self.read("game/manifest.toml");
            fs::write(folder.join("Cargo.toml"), manifest.split("[profile").next().unwrap())
                .unwrap();
            fs::remove_dir_all(folder.join(".cargo")).ok();
            let mut run = in_english(binary("course"));
            run.arg("run").arg(folder).args(["--headless", "--frames", "1"]).current_dir(root());
            Run::from(run.output().unwrap()).success();
            root().join("target/students").join(format!("{}{EXE_SUFFIX}", self.game))
        })
    }

    /// Has `program` play the released replay of this name.
    pub fn playing(&self, mut program: Command, replay: &str) -> Command {
        program.args(["--headless", "--trace", "-", "--replay"]);
        program.arg(self.file(&format!("replays/{replay}.toml")));
        program
    }

    /// Gives what the program printed on the standard error.
    #[track_caller]
    pub fn assert_gives_trace(&self, command: &mut Command, name: &str) -> String {
        let run = Run::from(command.output().unwrap()).success();
        let expected = self.read(&format!("traces/{name}.csv"));
        assert!(run.stdout == expected, "{name} no longer gives its released trace");
        run.stderr
    }
}
