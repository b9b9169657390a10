//! `race`, on real programs.

use testkit::{CourseCopy, Folder, Run, assert_has, binary, play, replay_text, root};

const KEYS: [(usize, &str); 3] = [(30, "space"), (31, ""), (36, "space")];

/// It runs in the real repository, where all is built.
fn race(words: &[&str]) -> Run {
    let folder = Folder::new();
    let mut command = testkit::in_english(binary("course"));
    command.arg("race").args(words).args(["--headless", "--replay"]).current_dir(root());
    command.arg(folder.write("keys.toml", replay_text(80, &KEYS))).output().unwrap().into()
}

#[test]
fn it_names_the_first_frame_on_which_the_traces_differ_and_gives_both_states() {
    let [old, new] = ["jumpy_first_jump", "jumpy_part4"]
        .map(|name| play(name, "--set jump_speed=22", 80, &KEYS));
    let frame = (1..=80).find(|&frame| old.at(frame).y != new.at(frame).y).unwrap();
    let said = race(&["jumpy_first_jump:jump_speed=22", "jumpy_part4"]).success().stdout;
    let [old, new] = [old, new].map(|trace| format!("position (160, {})", trace.at(frame).y));
    assert_has(&said, &[&format!("frame {frame}: "), &old, &new]);

    assert_has(&race(&["jumpy_part4"]).success().stdout, &["frame 30: ", "jumpy_part3"]);
    assert_has(&race(&["jumpy_part4", "jumpy_part4"]).success().stdout, &["never part"]);
    let with_itself = race(&["jumpy_part4", "jumpy_part4", "--set", "gravity=3"]).success().stdout;
    assert_has(&with_itself, &["frame 1: ", "jumpy_part4:gravity=3"]);
}

#[test]
fn a_race_that_cannot_be_run_is_refused() {
    race(&[]).refused(&["OLD NEW"]);
    race(&["jumpy_part5"]).refused(&["jumpy_part5", "jumpy_part4"]);
    race(&["ball_1_stuck"]).refused(&["ball_0_window", "plain SDL"]);
    race(&["jumpy_part4:weight=1"]).refused(&["weight", "gravity"]);
}

#[test]
fn a_mistake_or_a_panic_is_placed_in_the_students_own_file() {
    let copy = CourseCopy::new();
    copy.course("new g1").success();
    copy.course("new g2").success();
    let update = "self.player.update(frame);";
    copy.edit("my/g1/src/main.rs", update, &format!("{update} oops;"));
    let race = || {
        let mut race = copy.command("race g1 g2 --headless --frames 5");
        Run::from(race.env("TMPDIR", &copy.0.path).output().unwrap()).stderr
    };
    assert_has(&race(), &["does not compile", "--> my/g1/src"]);

    copy.edit("my/g1/src/main.rs", "oops", "panic!(\"oops\")");
    let said = race();
    assert_has(&said, &["panicked at my/g1/src", "main.rs:", "oops", "g1-panic"]);
    assert!(!said.contains("racer_") && !said.contains("g2"), "{said}");
}
