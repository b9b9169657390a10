//! `run` and `check`, on real crates. They share one copy of the repository.

use course::process::Running;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use testkit::{CourseCopy, Run, assert_has};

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
    fs::remove_dir_all(copy.0.path.join("docs/exercises")).unwrap();
    copy.0.write("docs/exercises/jumpy_part3/1-faster.toml", EXERCISE);
    copy.course(&format!("new {name} --from jumpy_part3")).success();
    copy.edit(&format!("my/{name}/src/settings.rs"), "\"gravity\", 2.0", "\"gravity\", 3.0");
    copy
}

#[test]
fn a_student_can_trust_check() {
    let copy = with_an_answer("test_check");
    a_copied_or_renamed_crate_is_judged_by_its_own_code(&copy);
    watching_checks_each_save_and_says_what_to_do_next(&copy);
    the_commands_work_inside_a_crate(&copy);
    an_exercise_alone_finds_its_crate(&copy);
}

fn a_copied_or_renamed_crate_is_judged_by_its_own_code(copy: &CourseCopy) {
    let [solved, twin, spare] =
        ["test_check", "twin", "spare"].map(|n| copy.0.path.join("my").join(n));
    course::files::copy(&solved, &twin).unwrap();
    copy.edit("my/twin/src/settings.rs", "\"gravity\", 3.0", "\"gravity\", 2.0");
    let passes = |name: &str| copy.course(&format!("check {name} faster")).status == Some(0);
    assert!(passes("test_check") && !passes("twin") && passes("test_check"));
    let trace = copy.course("run twin --headless --frames 2 --trace -").success().stdout;
    assert_has(&trace, &["\n2,160,246,0,4\n"]);

    fs::rename(&twin, &spare).unwrap();
    fs::rename(&solved, &twin).unwrap();
    assert!(passes("twin") && !passes("spare"));
    fs::rename(&twin, &solved).unwrap();
    fs::remove_dir_all(&spare).unwrap();
}

fn watching_checks_each_save_and_says_what_to_do_next(copy: &CourseCopy) {
    let mut watch = Running(copy.command("check --watch").stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(watch.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut report =
        || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect::<String>();
    assert_has(&report(), &["PASS faster", "Next:"]);
    for (old, new, words) in [
        ("3.0", "slip", ["does not compile", "Next: fix the first error"]),
        ("slip", "2.0", ["Next: do this task", "Make the default gravity 3."]),
        ("2.0", "3.0", ["PASS faster", "Next:"]),
    ] {
        let [old, new] = [old, new].map(|value| format!("\"gravity\", {value}"));
        copy.edit("my/test_check/src/settings.rs", &old, &new);
        assert_has(&report(), &words);
    }
}

fn the_commands_work_inside_a_crate(copy: &CourseCopy) {
    let folder = copy.0.path.join("my/test_check");
    let inside = |words| Run::from(copy.command(words).current_dir(&folder).output().unwrap());
    assert_has(&inside("check faster").success().stdout, &["PASS"]);
    assert_has(&inside("run --headless --frames 2 --trace -").success().stdout, &["\n2,160,249,"]);
}

fn an_exercise_alone_finds_its_crate(copy: &CourseCopy) {
    copy.course("check faster").success();
    copy.course("check faster test_check").success();
    copy.course("check fatser").refused(&["Did you mean `faster`?"]);
    let in_chinese = copy.command("check test_chekc").env("COURSE_LANG", "zh").output();
    assert_has(&Run::from(in_chinese.unwrap()).stderr, &["你是想写 `test_check` 吗？"]);

    copy.course("new my_faster --from jumpy_part3").success();
    let unchanged = copy.course("check faster");
    assert_has(&unchanged.stderr, &["Checking my_faster."]);
    assert_has(unchanged.stdout.lines().nth(2).unwrap(), &["still the same as jumpy_part3"]);
    fs::remove_dir_all(copy.0.path.join("my/my_faster")).unwrap();
}

#[test]
fn an_exercise_with_no_crate_says_how_to_make_one() {
    let command = "cargo course new my_sink_to_floor --from warm_up";
    CourseCopy::new().course("check sink_to_floor").refused(&[command]);
}

/// Such a crate is left to cargo, which compiles `common` again.
#[test]
#[ignore = "slow"]
fn a_crate_with_a_library_of_its_own_is_checked_and_raced() {
    let copy = with_an_answer("test_check");
    copy.0.write("my/test_check/src/lib.rs", "pub fn check(y: f64) {\n    assert!(y < 300.0);\n}");
    a_copied_or_renamed_crate_is_judged_by_its_own_code(&copy);

    let check = format!("{UPDATE} test_check::check(self.player.position.y);");
    copy.edit("my/test_check/src/main.rs", UPDATE, &check);
    assert_has(
        &copy.course("race test_check --headless --frames 2").success().stdout,
        &["frame 1: "],
    );
    let panicked = copy.course("race test_check --headless --frames 20 --record run.toml").stderr;
    assert_has(&panicked, &["at my/test_check/src", "lib.rs:2"]);
}

#[test]
fn every_kind_of_answer_gets_a_clear_verdict() {
    let copy = &with_an_answer("test_check");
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
    assert_has(&verdict("std::process::exit(127);"), &["It stopped with", "127"]);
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
    copy.edit("docs/exercises/jumpy_part3/1-faster.toml", "frames = 5", WIND);
    assert_has(&verdict(UPDATE), &["there is no setting `wind`", "`SETTINGS`"]);

    copy.course("new test_plain --from ball_0_window").success();
    copy.course("check test_plain faster").refused(&["plain SDL", "--from jumpy_part3"]);
    assert!(!copy.course("check").success().stderr.contains("test_plain"));
    copy.course("check test_check slower").refused(&["slower", "faster"]);
    copy.course("new shown --solution faster").refused(&["does not have that solution"]);
}
