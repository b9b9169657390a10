//! `list`, `diff` and `new`.

use testkit::{CourseCopy, Run, assert_has};

#[test]
fn list_has_every_program_in_order_with_its_idea_and_command() {
    let list = CourseCopy::new().course("list").success().stdout;
    for number in 1..=8 {
        assert_has(&list, &[&format!("Lesson {number}\n")]);
    }
    assert_has(
        &list,
        &[
            "jumpy_part2: Jumpy, part 2: acceleration",
            "-p jumpy_part4 --example jumpy_first_jump\n",
        ],
    );
    assert!(list.find("jumpy_part3") < list.find("jumpy_first_jump"));
}

#[test]
fn lessons_drafts_and_starters_are_found_by_their_manifests() {
    let copy = CourseCopy::new();
    for (name, role) in
        [("extra", "lesson = 12"), ("early", "lesson = 0"), ("kit", "starters = true")]
    {
        copy.0
            .write(&format!("crates/{name}/Cargo.toml"), format!("package.metadata.course.{role}"));
        copy.0.write(&format!("crates/{name}/src/main.rs"), "//! An idea.");
    }
    for example in
        ["extra/examples/x_10_b.rs", "extra/examples/x_9_a/main.rs", "kit/examples/kite.rs"]
    {
        copy.0.write(&format!("crates/{example}"), "//! A step.");
    }
    let list = copy.course("list").success().stdout;
    let order = [
        "Warm-up",
        "early:",
        "Lesson 1\n",
        "Lesson 12",
        "x_9_a (draft)",
        "x_10_b",
        "extra:",
        "Starters",
        "kite:",
    ];
    assert_has(&list, &order);
    assert!(order.map(|words| list.find(words)).is_sorted(), "{list}");
    assert!(copy.course("diff ball_0_window").stdout.starts_with("--- /dev/null"));

    // The student's crate wins over a starter of its name.
    copy.course("new kite --from kite").success();
    copy.edit("my/kite/src/main.rs", "A step", "Mine");
    assert_has(
        &copy.course("diff kite").success().stdout,
        &["+++ my/kite/src/main.rs", "+//! Mine"],
    );
}

#[test]
fn a_lesson_is_compared_with_the_lesson_before_and_a_draft_with_the_program_before() {
    let copy = CourseCopy::new();
    for (words, old, new) in [
        ("jumpy_part4", "crates/jumpy_part3/src/main.rs", "crates/jumpy_part4/src/main.rs"),
        ("ball_3_clock", "crates/bouncing_ball/examples/ball_2_no_clock.rs", "ball_3_clock.rs"),
        (
            "jumpy_first_jump Jumpy-Part4",
            "crates/jumpy_part4/examples/jumpy_first_jump/main.rs",
            "src/main.rs",
        ),
        ("ball_0_window", "/dev/null", "ball_0_window.rs"),
    ] {
        let diff = copy.course(&format!("diff {words}")).success().stdout;
        let lines: Vec<_> = diff.lines().collect();
        assert!(lines[0] == format!("--- {old}") && lines[1].ends_with(new), "{diff}");
        assert!(lines[2].starts_with("@@ -") && !diff.contains(['\x1b', '\r']));
    }
    let colored =
        copy.command("diff jumpy_part4").env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output();
    assert_has(&Run::from(colored.unwrap()).stdout, &["\x1b[32m+", "\x1b[31m-"]);
    copy.course("diff jumpy_part5").refused(&["jumpy_part5", "jumpy_part4"]);
}

#[test]
fn a_diff_of_many_steps_says_how_to_see_each() {
    let diff = CourseCopy::new().course("diff doodle_jump").success().stdout;
    let top = diff.split("\n--- ").next().unwrap();
    assert!(top.starts_with("This is the sum of 17 steps."), "{top}");
    assert_has(
        top,
        &["diff jumpy_part4 doodle_1_counter_jump\n", "diff doodle_16_stages doodle_jump\n"],
    );
}

#[test]
fn each_part_of_jumpy_adds_few_lines() {
    let copy = CourseCopy::new();
    for part in 2..=4 {
        let diff = copy.course(&format!("diff jumpy_part{part}")).success().stdout;
        let growth = diff.matches("\n+").count() - diff.matches("\n-").count();
        assert!(growth <= 30, "part {part} is {growth} lines longer");
    }
}

#[test]
fn a_new_crate_is_its_lesson_until_it_is_edited() {
    let copy = CourseCopy::new();
    copy.course("new my_game --from ball_4_one_speed").success();
    assert_eq!(copy.course("diff my_game").success().stdout, "");
    copy.edit("my/my_game/src/main.rs", "Color::BLUE", "Color::RED");
    assert_has(
        &copy.course("diff my/my_game/").stdout,
        &["-        screen.clear(Color::BLUE);\n+  "],
    );
}

#[test]
fn a_bad_or_taken_name_is_refused_and_nothing_is_overwritten() {
    let copy = CourseCopy::new();
    copy.course("new my_game").success();
    copy.0.write("my/my_game/src/main.rs", "my work");
    for (name, word) in [
        ("my_game", "exists"),
        ("my-game", "exists"),
        ("../up", "a-z"),
        ("2d", "a-z"),
        ("Game", "a-z"),
        ("游戏", "a-z"),
        ("fn", "reserved"),
        ("con", "reserved"),
        ("common", "taken"),
        ("ball_3_clock", "taken"),
        ("fine --from nothing", "nothing"),
    ] {
        copy.course(&format!("new {name}")).refused(&[word]);
    }
    assert_eq!(copy.0.read("my/my_game/src/main.rs"), "my work");
    assert_eq!(std::fs::read_dir(copy.0.path.join("my")).unwrap().count(), 1);
}

#[test]
fn a_broken_student_manifest_does_not_break_the_workspace() {
    let copy = CourseCopy::new();
    copy.0.write("my/broken/Cargo.toml", "[pack");
    let mut cargo = std::process::Command::new(env!("CARGO"));
    let told = cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(&copy.0.path)
        .output();
    assert_has(&Run::from(told.unwrap()).success().stdout, &["jumpy_part4"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_a_closed_pipe_is_not() {
    let copy = CourseCopy::new();
    for words in ["list", "diff jumpy_part4"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        Run::from(copy.command(words).stdout(full).output().unwrap()).refused(&["cannot write"]);

        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::from(copy.command(words).stdout(closed).output().unwrap());
        assert_eq!(run.success().stderr, "");
    }
}

#[test]
#[ignore = "it has cargo run `course`, which other tests must not be running then"]
fn the_alias_works_inside_a_new_crate() {
    // As deep as `my/NAME`, and in the real repository, where `course` is built.
    let folder = course::files::scratch(testkit::root()).unwrap();
    let copy = CourseCopy::new();
    copy.course("new my_game").success();
    for file in ["Cargo.toml", "src/main.rs", ".cargo/config.toml", "src/.cargo/config.toml"] {
        let made = copy.0.path.join("my/my_game").join(file);
        course::files::copy(&made, &folder.path().join(file)).unwrap();
    }
    for inside in [".", "src"] {
        let mut cargo = std::process::Command::new(env!("CARGO"));
        let list = cargo.args(["course", "list"]).current_dir(folder.path().join(inside)).output();
        assert_has(&Run::from(list.unwrap()).success().stdout, &["Lesson 1"]);
    }
}
