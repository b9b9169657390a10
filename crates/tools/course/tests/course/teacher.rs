//! A teacher's own exercises, in `teacher/`.

use testkit::{CourseCopy, assert_has, root};

fn exercise() -> String {
    std::fs::read_to_string(root().join("docs/exercises/jumpy_part2/1-ice_rink.toml")).unwrap()
}

#[test]
fn one_file_is_enough_and_git_leaves_it_alone() {
    let copy = CourseCopy::new();
    copy.0.write(".gitignore", std::fs::read(root().join(".gitignore")).unwrap());
    copy.0.write("teacher/exercises/Jumpy_Part2/Our-Rink.toml", format!("\u{feff}{}", exercise()));
    assert_has(&copy.course("check").success().stdout, &["ice_rink", "our-rink"]);
    assert!(!copy.0.taken_by_git().iter().any(|path| path.starts_with("teacher")));
}

#[test]
fn a_file_in_the_wrong_place_or_with_a_name_that_is_taken_is_named() {
    for (path, words) in [
        ("mine.toml", "must be in a folder that has the name of the program"),
        ("jumpy_prat2/mine.toml", "Did you mean `jumpy_part2`?"),
        ("jumpy_part3/7-ice_rink.toml", "two exercises are called `ice_rink`"),
        ("jumpy_part3/mine (1).toml", "rename"),
    ] {
        let copy = CourseCopy::new();
        copy.0.write(&format!("teacher/exercises/{path}"), exercise());
        copy.course("check").refused(&[path.rsplit('/').next().unwrap(), words]);
    }
}

#[test]
fn an_exercise_in_an_old_place_is_moved_once_with_its_answers_and_keeps_its_name() {
    let copy = CourseCopy::new();
    let moves = [
        (
            "crates/tools/course/exercises/jumpy_part2/9-rink.toml",
            "exercises/jumpy_part2/9-rink.toml",
        ),
        ("crates/course/exercises/jumpy_part3/a-pond.toml", "exercises/jumpy_part3/pond.toml"),
        ("docs/solutions/rink.diff", "solutions/rink.diff"),
        ("docs/solutions/wrong/rink-slow.diff", "solutions/wrong/rink-slow.diff"),
    ];
    let ours = [
        "crates/tools/course/exercises/jumpy_part2/1-ice_rink.toml",
        "docs/solutions/ice_rink.diff",
    ];
    for path in moves.iter().map(|(from, _)| from).chain(&ours) {
        copy.0.write(path, exercise());
    }
    let first = copy.course("check").success();
    assert_has(&first.stdout, &[" rink ", " pond "]);
    for (from, to) in moves {
        assert_has(&first.stderr, &[&format!("Moved {from} to teacher/{to}.")]);
        assert_eq!((copy.0.has(from), copy.0.read(&format!("teacher/{to}"))), (false, exercise()));
    }
    assert!(ours.iter().all(|path| copy.0.has(path)));
    assert_eq!(copy.course("check").success().stderr, "");

    // Cargo must not take what is left of an old folder for a crate.
    let mut cargo = std::process::Command::new(env!("CARGO"));
    let listed = cargo.args(["metadata", "--no-deps"]).current_dir(&copy.0.path).output();
    testkit::Run::from(listed.unwrap()).success();

    copy.0.write(moves[0].0, "another");
    copy.course("check").refused(&["keep one of the two"]);
    assert_eq!(copy.0.read(moves[0].0), "another");
}
