//! The chapter in plain SDL. Its programs have no replays, so most of this needs a window.

#[path = "../../../../../plain_sdl2/src/clock.rs"]
#[expect(dead_code, reason = "the tests do not wait")]
mod clock;
#[path = "../../../../../plain_sdl2/examples/sdl_10_fixed_step/clock.rs"]
#[expect(dead_code, reason = "the tests do not wait")]
mod first_clock;

mod jumpy;
mod windows;

use std::process::Command;
use std::time::{Duration, Instant};
use testkit::{Run, assert_has, binary, in_english, root};

/// It runs where it finds `assets`.
fn program(name: &str) -> Command {
    let mut command = in_english(binary(name));
    command.current_dir(root()).env_remove("RUST_BACKTRACE");
    command
}

fn unseen(name: &str, words: &str) -> Run {
    let mut command = program(name);
    command.args(words.split_whitespace()).env("SDL_VIDEODRIVER", "dummy");
    command.output().unwrap().into()
}

#[test]
fn a_missing_picture_is_a_panic_at_first_and_then_a_message_with_its_cause() {
    let (first, second) = (unseen("sdl_1_unwrap", ""), unseen("sdl_2_errors", ""));
    assert_eq!((first.status, second.status), (Some(101), Some(1)));
    assert_has(&first.stderr, &["called `Result::unwrap()`"]);
    assert_has(&second.stderr, &["the picture player.bmp is missing", "Caused by:"]);
}

#[test]
fn both_clocks_make_up_a_slow_picture_and_only_the_second_drops_a_stall() {
    let (mut first, mut second) = (first_clock::Clock::new(60.0), clock::Clock::new(60.0));
    let mut now = Instant::now();
    let mut due_after = |milliseconds| {
        now += Duration::from_millis(milliseconds);
        [first.updates_due(now), second.updates_due(now)]
    };
    due_after(8);
    let in_a_second =
        (0..20).map(|_| due_after(50)).fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    assert!(in_a_second.iter().all(|due| (60..=61).contains(due)), "{in_a_second:?}");
    assert!(matches!(due_after(1000), [60 | 61, 1]));
}

#[test]
fn a_mistake_in_a_setting_is_named() {
    for (word, message) in [
        ("gravity", "NAME=NUMBER"),
        ("gravty=1", "no setting `gravty`"),
        ("gravity=low", "`low` is not a number"),
        ("gravity=NaN", "gravity takes 0.1 to 10"),
    ] {
        for name in ["sdl_17_settings", "plain_sdl2"] {
            let run = unseen(name, word);
            assert!(run.status == Some(1) && run.stderr.contains(message), "{run:?}");
        }
    }
}

#[test]
fn a_step_adds_about_40_lines_at_most_and_the_library_has_about_200() {
    let course = |words: &[&str]| {
        Run::from(program("course").args(words).output().unwrap()).success().stdout
    };
    let list = course(&["list"]);
    let commands = list.lines().filter(|line| line.contains("cargo run -p plain_sdl2"));
    let steps: Vec<_> = commands.filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(steps.len(), 25);
    for pair in steps.windows(2) {
        let diff = course(&["diff", pair[0], pair[1]]);
        let added = diff.matches("\n+").count() - diff.matches("\n+++ ").count();
        assert!((1..=45).contains(&added), "{} adds {added} lines", pair[1]);
    }
    let files = std::fs::read_dir(root().join("crates/plain_sdl2/src")).unwrap().flatten();
    let library = files.filter(|file| file.file_name() != "main.rs");
    let lines = library.map(|file| std::fs::read_to_string(file.path()).unwrap().lines().count());
    assert!((200..=225).contains(&lines.sum::<usize>()));
}
