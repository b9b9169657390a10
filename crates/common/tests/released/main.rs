//! The two promises: what was written against a release still builds, and what it stored opens.

mod release;

use release::{FIRST, SECOND, THIRD};
use std::process::Command;
use testkit::{CourseCopy, Folder, Window, assert_has, binary, in_english, root};

#[test]
fn replays_give_the_same_traces_and_so_do_their_new_recordings() {
    for release in [&FIRST, &SECOND, &THIRD] {
        let programs = release.programs.iter().map(|&name| (name, binary(name)));
        for (name, program) in programs.chain([(release.game, release.built_game().into())]) {
            let folder = Folder::new();
            let mut first = release.playing(Command::new(&program), name);
            first.arg("--record").arg(folder.path.join("again.toml"));
            assert_eq!(release.assert_gives_trace(&mut first, name), "");

            let mut again = Command::new(&program);
            again.args(["--headless", "--trace", "-", "--replay", "again.toml"]);
            assert_eq!(release.assert_gives_trace(again.current_dir(&folder.path), name), "");
        }
    }
}

#[test]
fn a_race_has_the_same_result_and_so_has_its_new_recording() {
    let folder = Folder::new();
    let again = folder.path.join("again.toml");
    for replay in [THIRD.file("replays/race.toml"), again.clone()] {
        let mut race = in_english(binary("course"));
        race.args(["race", "jumpy_first_jump", "jumpy_part4", "--headless", "--trace", "-"]);
        race.arg("--replay").arg(replay).arg("--record").arg(&again).current_dir(root());
        let said = THIRD.assert_gives_trace(&mut race, "race");
        assert!(said.ends_with(&THIRD.read("traces/race.txt")), "{said}");
    }
}

#[test]
fn a_script_leaves_the_same_run() {
    for release in [&FIRST, &SECOND, &THIRD] {
        let mut command = release.playing(Command::new(release.built_game()), release.game);
        command.args(["--lab", "--script"]).arg(release.file("script.toml"));
        assert_eq!(release.assert_gives_trace(&mut command, "script"), "");
    }
}

/// The older ones are left to cargo, with their own lock files, so `common` is compiled again.
#[test]
#[ignore = "slow"]
fn a_crate_runs_with_cargo_course_and_keeps_its_files() {
    let (copy, game) = (CourseCopy::new(), SECOND.game);
    for release in [&FIRST, &SECOND, &THIRD] {
        let game = release.game;
        release.unpack_game(&copy.0.path.join("my").join(game));
        release.assert_gives_trace(
            &mut release.playing(copy.command(&format!("run {game}")), game),
            game,
        );
    }
    assert_eq!(
        copy.0.read(&format!("my/{game}/.cargo/config.toml")),
        SECOND.read("game/alias.toml")
    );
}

#[test]
fn a_teachers_exercise_works_after_it_is_moved() {
    let copy = CourseCopy::new();
    copy.0.write("crates/course/exercises/jumpy_part1/9-breeze.toml", SECOND.read("exercise.toml"));
    copy.0.write("docs/solutions/breeze.diff", SECOND.read("solution.diff"));
    copy.course("new solved --solution breeze").success();
    assert_has(&copy.course("check solved breeze").success().stdout, &["PASS breeze"]);
    copy.course("new unsolved --from jumpy_part1").success();
    assert_has(&copy.course("check unsolved breeze").stdout, &["FAIL breeze"]);
}

#[test]
#[ignore = "needs a display"]
fn a_high_score_is_shown_and_kept() {
    const SHOWN_FOR_1234: [u8; 3] = [0, 255, 0];
    let (folder, stored) = (Folder::new(), FIRST.read("high_score.toml"));
    folder.write("how-games-move/every_export.toml", &stored);
    let window = Window::start(Command::new(FIRST.built_game()).env("XDG_DATA_HOME", &folder.path));
    window.until("the high score", |picture| picture.find(SHOWN_FOR_1234).is_some());
    window.close().success();
    assert_eq!(folder.read("how-games-move/every_export.toml"), stored);
}
