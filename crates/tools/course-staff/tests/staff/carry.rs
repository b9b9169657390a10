//! `carry`, in a small repository of its own.

use std::process::Command;
use testkit::{Folder, Run, assert_has, binary, in_english};

const FIRST: &str = "crates/game/examples/game_1_first.rs";
const SECOND: &str = "crates/game/examples/game_2_second/main.rs";
const LESSON: &str = "crates/game/src/main.rs";
const ANSWER: &str = "crates/tools/course-staff/tests/answers/wrong/hop-too_low.diff";
const EXERCISE: &str = "title = ''\nminutes = 1\ntask = ''\nhint = ''\ncheck = []";

fn repository() -> Folder {
    let folder = Folder::new();
    folder.write("crates/common/Cargo.toml", "");
    folder.write("crates/game/Cargo.toml", "package.metadata.course.lesson = 1");
    folder.write(FIRST, "a\nb\nc\nd\ne\n");
    folder.write(SECOND, "a\nb\nc\nd\ne\nsecond\n");
    folder.write(LESSON, "a\nb\nc\nlesson\ne\nsecond\n");
    folder.write("docs/exercises/game/1-hop.toml", EXERCISE);
    let hunk = "@@ -1,3 +1,4 @@\n a\n b\n+hop\n c\n";
    folder.write(ANSWER, format!("Too low.\n\n--- {LESSON}\n+++ my/hop/src/main.rs\n{hunk}"));
    for words in ["init -q", "add .", "-c user.name=test -c user.email= commit -qm start"] {
        let git = Command::new("git").args(words.split(' ')).current_dir(&folder.path).output();
        Run::from(git.unwrap()).success();
    }
    folder
}

fn carry(folder: &Folder, program: &str) -> Run {
    let mut command = in_english(binary("course-staff"));
    command.args(["carry", program]).current_dir(&folder.path).output().unwrap().into()
}

#[test]
fn an_edit_reaches_the_later_programs_and_the_answers_and_only_once() {
    let folder = repository();
    carry(&folder, "game_1_first").refused(&["has not changed"]);
    folder.write(FIRST, "fixed\r\nb\r\nc\r\nd\r\ne\r\n");
    assert_has(&carry(&folder, "game_1_first").success().stdout, &[SECOND, LESSON, ANSWER]);
    assert_eq!(folder.read(SECOND), "fixed\nb\nc\nd\ne\nsecond\n");
    assert_eq!(folder.read(LESSON), "fixed\nb\nc\nlesson\ne\nsecond\n");
    assert_has(&folder.read(ANSWER), &["Too low.\n\n--- ", "@@\n fixed\n b\n+hop\n c\n"]);
    assert_has(&carry(&folder, "game_1_first").success().stdout, &["changed: 0."]);
}

#[test]
fn a_conflict_is_named_and_its_file_is_left_alone() {
    let folder = repository();
    folder.write(FIRST, "a\nb\nc\nfixed\ne\n");
    let run = carry(&folder, "game_1_first");
    assert_eq!(run.status, Some(1));
    assert_has(&run.stdout, &[&format!("conflict {LESSON}"), "`cargo course carry game`"]);
    assert_eq!(folder.read(SECOND), "a\nb\nc\nfixed\ne\nsecond\n");
    assert_eq!(folder.read(LESSON), "a\nb\nc\nlesson\ne\nsecond\n");
}
