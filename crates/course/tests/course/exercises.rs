//! `run` and `check`, on real crates. It is one long test, since each copy of the repository
//! compiles `common` again.

use std::fs;
use testkit::{CourseCopy, assert_has};

const EXERCISE: &str = r#"
title = "Fall faster"
minutes = 2
task = "Make the default gravity 3."
hint = "It is a setting."

[[check]]
plays = "no keys"
replay = "frames = 5"
expect = [{ that = "it falls 3 + 6 px in two frames", measure = "y at 2", is = 249 }]
"#;

const WIND: &str = "frames = 5\\nevents = [{ frame = 1, set = { wind = 1 } }]";
const UPDATE: &str = "self.player.update(frame);";

/// A copy with one exercise, and a crate that does it.
fn with_an_answer(name: &str) -> CourseCopy {
    let copy = CourseCopy::new();
    fs::remove_dir_all(copy.0.path.join("crates/course/exercises")).unwrap();
    copy.0.write("crates/course/exercises/jumpy_part3/1-faster.toml", EXERCISE);
    copy.course(&format!("new {name} --from jumpy_part3")).success();
    copy.edit(&format!("my/{name}/src/settings.rs"), "\"gravity\", 2.0", "\"gravity\", 3.0");
    copy
}

#[test]
fn check_gives_a_clear_verdict_on_every_kind_of_answer() {
    let copy = with_an_answer("test_check");
    let verdict = |code: &str| {
        let main = copy.0.read("my/test_check/src/main.rs");
        copy.edit("my/test_check/src/main.rs", UPDATE, &format!("{UPDATE} {code}"));
        let run = copy.course("check test_check faster");
        copy.0.write("my/test_check/src/main.rs", main);
        assert_eq!(run.status, Some(i32::from(!run.stdout.starts_with("PASS"))), "{run:?}");
        run.stdout
    };
    assert_has(&verdict("println!(\"here\");"), &["PASS"]);
    assert_has(&verdict("let x: i32 = 0.5;"), &["does not compile", "mismatched types"]);
    assert_has(
        &verdict("assert!(self.player.position.y < 250.0);"),
        &["panics", "after 2 frames", "main.rs"],
    );
    assert_has(&verdict("while self.player.position.y > 0.0 {}"), &["hangs"]);
    assert_has(&verdict("self.player.position.y = f64::NAN;"), &["is NaN"]);
    let command = "run test_check -- --replay target/checks/faster-1.toml --lab --pause 2";
    assert_has(
        &verdict(UPDATE),
        &["Expected: it falls", "y at frame 2 is 270, and should be 249", command],
    );

    let trace = copy.course(&format!("{command} --headless --trace -")).success().stdout;
    assert_has(&trace, &["\n2,160,249,0,6\n"]);
    assert_has(&copy.course("check test_check").success().stdout, &["pass   faster", "1 of 1"]);
    assert_has(&copy.course("check").success().stdout, &["(in test_check)"]);
    copy.edit("crates/course/exercises/jumpy_part3/1-faster.toml", "frames = 5", WIND);
    assert_has(&verdict(UPDATE), &["there is no setting `wind`", "`SETTINGS`"]);

    copy.course("new test_plain --from ball_0_window").success();
    copy.course("check test_plain faster").refused(&["no exercises"]);
    assert!(!copy.course("check").success().stderr.contains("test_plain"));
    copy.course("check test_check slower").refused(&["slower", "faster"]);
    copy.course("new shown --solution faster").refused(&["does not have that solution"]);
}
