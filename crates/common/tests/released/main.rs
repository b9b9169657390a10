//! The two promises: what was written against a release still builds, and what it stored opens.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use testkit::{Folder, Run, Window, binary, root};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0131a02").join(name)
}

/// The released game, built against today's `common` in a folder as deep as `my/NAME`.
static GAME: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = root().join("target/released-game");
    fs::create_dir_all(folder.join("src")).unwrap();
    let files =
        [("manifest.toml", "Cargo.toml"), ("lock.toml", "Cargo.lock"), ("main.rs", "src/main.rs")];
    for (stored, name) in files {
        fs::copy(released("game").join(stored), folder.join(name)).unwrap();
    }
    let built = binary("jumpy_part4").with_file_name("");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("build").arg("--target-dir").arg(built.parent().unwrap()).current_dir(folder);
    Run::from(cargo.output().unwrap()).success();
    binary("every_export")
});

fn playing(program: &Path, replay: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["--headless", "--trace", "-", "--replay"]);
    command.arg(released(&format!("replays/{replay}.toml")));
    command
}

#[track_caller]
fn assert_gives_trace(command: &mut Command, name: &str) {
    let run = Run::from(command.output().unwrap()).success();
    let expected = fs::read_to_string(released(&format!("traces/{name}.csv"))).unwrap();
    assert!(run.stdout == expected, "{name} no longer gives its released trace");
    assert_eq!(run.stderr, "");
}

#[test]
fn replays_give_the_same_traces_and_are_recorded_again_in_their_own_format() {
    let lessons = ["jumpy_part4", "turtle_jump", "doodle_3_climb", "doodle_jump"];
    let programs = lessons.map(|name| (name, binary(name)));
    for (name, program) in programs.into_iter().chain([("every_export", GAME.clone())]) {
        let folder = Folder::new();
        let again = folder.path.join("again.toml");
        assert_gives_trace(playing(&program, name).arg("--record").arg(again), name);
        assert!(folder.read("again.toml").starts_with("format = 1\n"));
        let mut again = Command::new(&program);
        again.args(["--headless", "--trace", "-", "--replay", "again.toml"]);
        assert_gives_trace(again.current_dir(&folder.path), name);
    }
}

#[test]
fn a_script_leaves_the_same_run() {
    let mut command = playing(&GAME, "every_export");
    assert_gives_trace(command.args(["--lab", "--script"]).arg(released("script.toml")), "script");
}

#[test]
#[ignore = "needs a display"]
fn a_high_score_is_shown_and_kept() {
    const SHOWN_FOR_1234: [u8; 3] = [0, 255, 0];
    let (folder, stored) =
        (Folder::new(), fs::read_to_string(released("high_score.toml")).unwrap());
    folder.write("how-games-move/every_export.toml", &stored);
    let window = Window::start(Command::new(&*GAME).env("XDG_DATA_HOME", &folder.path));
    window.until("the high score", |picture| picture.find(SHOWN_FOR_1234).is_some());
    window.close().success();
    assert_eq!(folder.read("how-games-move/every_export.toml"), stored);
}
