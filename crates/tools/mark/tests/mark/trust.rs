//! What runs outside the sandbox, and who decides.

use crate::class::*;
use testkit::assert_has;

/// Both of its students try to write a file. Only `bo` needs more than the sandbox.
fn class_that_writes(more: Files) -> Class {
    let class = Class::of(&[more]);
    let writing = |name: &str| {
        let write = format!("fn main() {{ std::fs::write({:?}, []).ok();", class.0.path.join(name));
        edited(solved(), "fn main() {", &write)
    };
    let files = [inside("in/ana", writing("ana")), inside("in/bo", needing_more(writing("bo")))];
    files.concat().iter().for_each(|(path, bytes)| drop(class.0.write(path, bytes)));
    class
}

#[test]
fn a_crate_that_needs_more_is_run_only_as_the_flags_say() {
    let class = class_that_writes(Vec::new());
    for (flags, sheet) in [(&[][..], "in/marks.csv"), (&["--sandbox"], "in/marks-2.csv")] {
        class.mark_with("in", flags).success();
        class.assert_rows(sheet, &["ana,1,pass,", "bo,0,not run,\"the hand-in was not run"]);
    }
    assert_has(&class.0.read("in/marks-feedback/bo.txt"), &["src/main.rs:", "`unsafe`"]);
    assert!(!class.0.has("bo"));

    let ran_outside = ["ana,1,pass,", "bo,1,pass,\"the hand-in ran outside the sandbox"];
    assert!(!class.mark_with("in", &["--trust"]).success().stderr.contains("warning"));
    class.assert_rows("in/marks-3.csv", &ran_outside);
    assert!(class.0.has("bo") && !class.0.has("ana"));
}

#[test]
fn nothing_of_a_classroom_runs_outside_without_trust() {
    let hidden = [file(".classroom/class.toml", ""), file("bo/.name", "Bo_1_2_Wu\n")];
    let class = class_that_writes(hidden.concat());
    std::fs::create_dir(class.0.path.join("in/cy")).unwrap();
    for (flags, sheet) in [(&[][..], "in/marks.csv"), (&["--depth", "1"], "in/marks-2.csv")] {
        class.mark_with("in", flags).success();
        class.assert_rows(sheet, &["Bo_1_2_Wu,0,not run,", "ana,1,pass,", "cy,0,,"]);
    }
    class.0.write("in/bo/.classroom/versions", "");
    std::fs::remove_dir_all(class.0.path.join("in/.classroom")).unwrap();
    class.mark("in").success();
    assert!(!class.0.has("bo"));
    class.mark_with("in", &["--trust"]).success();
    assert!(class.0.has("bo"));
}

#[test]
#[cfg(target_os = "linux")]
fn in_a_terminal_the_teacher_is_asked_once() {
    let class = class_that_writes(Vec::new());
    let (mark, folder) = (env!("CARGO_BIN_EXE_course-mark"), class.0.path.join("in"));
    for (answer, has_run) in [("", false), ("y", true)] {
        let typed = class.0.write("typed", format!("{answer}\n"));
        // `script` gives a command a terminal.
        let mut script = testkit::in_english("script");
        script.args(["-qec", r#""$MARK" mark "$FOLDER" --only jump_156"#, "/dev/null"]);
        script.env("MARK", mark).env("FOLDER", &folder).current_dir(testkit::root());
        let run = script.stdin(std::fs::File::open(typed).unwrap()).output().unwrap();
        let said = testkit::Run::from(run).success().stdout;
        assert_has(&said, &["bo (the hand-in): src/main.rs:"]);
        assert_eq!((said.matches("[y/N]").count(), class.0.has("bo")), (1, has_run), "{said}");
    }
}

#[test]
fn plain_sdl_is_marked_only_with_trust() {
    let draft = "crates/plain_sdl2/examples/sdl_5_rectangle.rs";
    let fill = "canvas.fill_rect(Rect::new(x, 420, 30, 30)).map_err(Error::msg)";
    let rest = "?; canvas.set_draw_color(Color::WHITE);
        canvas.draw_rect(Rect::new(x, 420, 30, 30)).map_err(Error::msg)?;
        canvas.set_draw_color(Color::GREEN);
        canvas.fill_rect(Rect::new(0, 450, 320, 30)).map_err(Error::msg)";
    let manifest = "[package]\nname = 'my_ground'\nversion = '0.1.0'\nedition = '2024'
        metadata.course.from = 'sdl_5_rectangle'
        [dependencies]\nanyhow = '1'\nsdl2 = '0.38'\n[workspace]\n";
    let main = file("src/main.rs", std::fs::read(testkit::root().join(draft)).unwrap());
    let files = [file("Cargo.toml", manifest), edited(main, fill, &format!("{fill}{rest}"))];
    let class = Class::of(&[inside("ana", files.concat())]);
    for (flag, sheet, row) in [
        ("--sandbox", "in/marks.csv", "ana,0,not run,"),
        ("--trust", "in/marks-2.csv", "ana,1,pass,"),
    ] {
        let mut command = class.command("in");
        testkit::Run::from(command.args(["--only", "ground_and_edge", flag]).output().unwrap())
            .success();
        class.assert_rows(sheet, &[row]);
    }
}
