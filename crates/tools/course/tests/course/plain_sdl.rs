//! A student's crate in plain SDL, and leaving the course with a game.

use std::process::Command;
use testkit::{CourseCopy, Folder, Run, assert_has, binary, root};

const RUN: [&str; 7] = ["--headless", "--seed", "1", "--frames", "90", "--trace", "-"];

#[test]
#[ignore = "slow: it compiles SDL's bindings again"]
fn an_exercise_is_checked_by_its_tests_and_the_crate_is_left_as_it_was() {
    let copy = CourseCopy::new();
    copy.course("new test_sdl --from sdl_13_picture").success();
    assert!(
        copy.0.has("my/test_sdl/assets/player.bmp") && !copy.0.has("my/test_sdl/assets/ball.bmp")
    );
    let (main, check) = ("my/test_sdl/src/main.rs", || copy.course("check test_sdl face_left"));
    let before = copy.0.read(main);
    assert_has(&check().stdout, &["FAIL face_left", "still the same", "velocity.x = -4"]);
    assert_eq!((copy.0.read(main), copy.0.has("my/test_sdl/src/course_check.rs")), (before, false));

    copy.edit(
        main,
        "copy(player, None, self.rect())",
        "copy_ex(player, None, self.rect(), 0.0, None, self.velocity.x < 0.0, false)",
    );
    assert_has(&check().success().stdout, &["PASS face_left"]);
    assert_has(&copy.course("check").stdout, &["(in test_sdl)"]);
    copy.edit(main, "canvas.clear();", "assert!(self.velocity.x == 0.0, \"oops\");");
    assert_has(&check().stdout, &["Your program panics", "src/main.rs", "oops"]);
    copy.0
        .write(main, copy.0.read(main).replace("rect()", "place()").replace("fn rect", "fn place"));
    assert_has(&check().stdout, &["cannot call your code", "`rect`"]);
    copy.course("check test_sdl double_jump").refused(&["plain SDL", "--from jumpy_part4"]);
}

/// The real tool, in a copy of the course.
fn export(copy: &CourseCopy, name: &str, folder: &Folder) -> Run {
    let mut cargo = testkit::in_english(env!("CARGO"));
    cargo.args("run -q -p course --bin course-export --features export --manifest-path".split(' '));
    cargo.arg(root().join("Cargo.toml")).args(["export", name]).arg(&folder.path);
    cargo.current_dir(&copy.0.path).output().unwrap().into()
}

fn cargo_in(folder: &Folder, words: &[&str]) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    // Only to save time, two projects share their libraries.
    cargo.env("CARGO_TARGET_DIR", root().join("target/exported"));
    cargo.args(words).current_dir(&folder.path).output().unwrap().into()
}

#[test]
#[ignore = "slow: an exported game compiles everything"]
fn an_exported_game_runs_with_the_course_gone() {
    let (copy, on_common, plain) = (CourseCopy::new(), Folder::new(), Folder::new());
    copy.0.write("LICENSE", "MIT");
    copy.course("new leaver --from doodle_jump").success();
    copy.0.write("my/leaver/assets/own.txt", "");
    let more = r#"const _: (&str, &[u8]) = (include_str!("../assets/own.txt"), include_bytes!("../../../assets/ball.png"));"#;
    copy.edit("my/leaver/src/main.rs", "fn main()", &format!("{more}\nfn main()"));
    export(&copy, "leaver", &on_common).success();
    export(&copy, "sdl_17_settings", &plain).success();
    export(&copy, "leaver", &plain).refused(&["not an empty folder"]);
    drop(copy);

    let trace =
        Run::from(Command::new(binary("doodle_jump")).args(RUN).output().unwrap()).success();
    let run = cargo_in(&on_common, &[&["run", "--locked", "--"], &RUN[..]].concat()).success();
    assert_eq!(
        (&run.stdout, run.stderr.contains("warning")),
        (&trace.stdout, false),
        "{}",
        run.stderr
    );
    assert!(!on_common.has("course/assets/music.wav"));

    let files = [
        ".cargo/config.toml",
        ".gitignore",
        "Cargo.lock",
        "Cargo.toml",
        "README.md",
        "assets/jump.wav",
        "assets/player.bmp",
    ];
    assert_eq!(plain.taken_by_git()[..files.len()], files);
    assert!(
        !plain.read("Cargo.lock").contains("common")
            && !plain.read("Cargo.toml").contains("course")
    );
    assert_has(&plain.read("README.md"), &["libsdl2-dev", "brew install", "CMake"]);
    assert_has(&cargo_in(&plain, &["run", "--", "gravity=0"]).stderr, &["gravity takes 0.1 to 10"]);
}
