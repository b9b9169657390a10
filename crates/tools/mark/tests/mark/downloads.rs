//! No student is lost, split or merged, however the school's system packs the class.

use crate::class::*;
use testkit::assert_has;

fn uploaded(prefix: &str, files: Files) -> Files {
    moved(flat(files), |name| format!("{prefix}{name}"))
}

/// Marks these files as they are, unpacked into one more folder, and as a zip.
#[track_caller]
fn assert_rows_however_packed(files: Files, rows: &[&str]) {
    let zip = zipped("download.zip", files.clone());
    for (files, target) in [(files.clone(), "in"), (inside("week 7", files), "in"), (zip, "in")] {
        let class = Class::of(&[files]);
        class.mark(target).success();
        class.assert_rows("in/marks.csv", rows);
    }
}

#[test]
fn canvas_puts_all_uploads_in_one_folder() {
    let second_try = moved(only_source(), |path| path.replace(".rs", "-1.rs"));
    let files = [
        uploaded("liana_LATE_123_900_", unsolved()),
        uploaded("liana_LATE_123_1000_", second_try),
        zipped("liana_124_458_my_game.zip", unsolved()),
        file("liana_124_459_essay.pdf", ""),
        file("wubo_125_text.html", ""),
    ];
    assert_rows_however_packed(
        files.concat(),
        &[
            "liana_123,1,pass,\"main.rs came more than once",
            "liana_124,0,fail,\"skipped, with no main.rs to belong to: essay.pdf",
            "wubo_125,0,,",
        ],
    );
}

#[test]
fn blackboard_has_a_receipt_for_each_attempt() {
    let attempt = |name: &str, day: u8| format!("Lab_7_{name}_attempt_2026-12-0{day}-10-15-00");
    let files = [
        uploaded(&format!("{}_", attempt("ana", 1)), unsolved()),
        uploaded(&format!("{}_", attempt("ana", 2)), only_source()),
        zipped(&format!("{}_my_game.zip", attempt("2041", 1)), solved()),
        zipped(&format!("{}_first_try.zip", attempt("2041", 1)), unsolved()),
        [("ana", 1), ("ana", 2), ("2041", 1), ("cy_wu", 1)]
            .map(|(name, day)| file(&format!("{}.txt", attempt(name, day)), "Name: "))
            .concat(),
    ];
    assert_rows_however_packed(
        files.concat(),
        &["'2041,1,pass,", "ana,1,pass,\"main.rs came more than once", "cy_wu,0,,no crate"],
    );
}

#[test]
fn in_any_flat_folder_the_files_with_one_prefix_are_one_students() {
    let renamed = moved(only_source(), |path| path.replace("main", "my_game"));
    let files = [
        uploaded("ana_", unsolved()),
        uploaded("ana_li_", only_source()),
        uploaded("Bo Wu - Dec 1, 2026 - ", only_source()),
        uploaded("cy-", renamed),
    ];
    assert_rows_however_packed(
        files.concat(),
        &["\"'Bo Wu - Dec 1, 2026\",1,pass,", "ana,0,fail,", "ana_li,1,pass,", "cy,1,pass,"],
    );
}

#[test]
fn moodle_may_leave_out_the_folders_and_has_one_for_typed_text() {
    let files = [
        uploaded("Ana Li_12_assignsubmission_file_", only_source()),
        file("Ana Li_12_assignsubmission_onlinetext_onlinetext.html", ""),
        inside("Ana Li_13_assignsubmission_file_", unsolved()),
        file("Ana Li_13_assignsubmission_onlinetext_/onlinetext.html", ""),
    ];
    assert_rows_however_packed(
        files.concat(),
        &["Ana Li_12_assignsubmission_file,1,pass,", "Ana Li_13_assignsubmission_file_,0,fail,"],
    );
}

#[test]
fn teams_has_what_was_submitted_and_what_is_being_worked_on() {
    let files = [
        inside("Submitted files/Ana Li/Jumps/Version 1", unsolved()),
        inside("Working files/Ana Li/Jumps", solved()),
        inside("Working files/Bo Wu/Jumps", solved()),
    ];
    assert_rows_however_packed(
        inside("Student Work", files.concat()),
        &[
            "Ana Li,0,fail,\"work was submitted, so `Working files` is skipped",
            "Bo Wu,1,pass,\"nothing was submitted",
        ],
    );
}

#[test]
fn a_class_may_be_in_one_more_folder() {
    let files = [inside("ana/game", only_source()), file("bo/game/src/main.rs", "fn main() {}")];
    assert_rows_however_packed(inside("period 3", files.concat()), &["ana,1,pass,", "bo,0,fail,"]);
}

#[test]
fn a_guess_is_shown_with_the_flag_that_settles_it() {
    let sources = [inside("one", only_source()), inside("two", only_source())].concat();
    let class = Class::of(&[zipped("ana.zip", sources)]);
    assert_has(&class.mark("in").success().stderr, &["1 student: ana", "`--depth 2`"]);
    assert_has(&class.mark_with("in", &["--depth", "2"]).stderr, &["2 students: one, two"]);
    assert_has(&class.mark("in/ana.zip").stderr, &["2 students: one, two", "`--depth 0`"]);
    assert_has(&class.mark_with("in/ana.zip", &["--depth", "0"]).stderr, &["1 student: ana"]);

    let paths = ["3/ana", "3/bo", "4/ana", "4/cy"].map(|at| file(&format!("{at}/game/a.rs"), ""));
    let class = Class::of(&paths);
    assert_has(&class.mark("in").stderr, &["2 students: 3, 4", "`--depth 2`"]);
    let settled = class.mark_with("in", &["--depth", "2"]);
    assert_has(&settled.stderr, &["4 students: bo, cy, in/3/ana, in/4/ana"]);
}

#[test]
fn names_that_only_look_like_ours_or_like_canvass_are_students() {
    let class = Class::of(&[
        file("group_1_2024_ana/a.txt", ""),
        file("group_1_2024_bo/a.txt", ""),
        uploaded("marks_tom_124_", only_source()),
        file("marksman.rs", "fn main() {}"),
        file("marks_tom_124_essay.pdf", ""),
    ]);
    let said = class.mark("in").success().stderr;
    assert_has(&said, &["group_1_2024_ana, group_1_2024_bo, marks_tom_124, marksman\n"]);
    assert_has(&said, &["marks_tom_124: 1 passed", "marksman.rs", "marks_tom_124_essay.pdf"]);
}

#[test]
fn a_chinese_name_that_is_valid_utf_8_too_is_read_like_the_rest_of_its_zip() {
    let zip = zipped("class.zip", [file("YYYY/a.txt", ""), file("ZZZZ/a.txt", "")].concat());
    let zip = patched(patched(zip, b"YYYY", b"\xd0\xbb\xce\xb0"), b"ZZZZ", b"\xcd\xf5\xab\x68");
    assert_has(&Class::of(&[zip]).mark("in/class.zip").stderr, &["2 students: 王玥, 谢伟"]);
}

#[test]
#[cfg(unix)]
fn a_link_is_named_and_never_followed() {
    let class = Class::of(&[file("ana/src/settings.rs", "")]);
    let secret = class.0.write("outside/main.rs", "compile_error!(\"plum\"); fn main() {}");
    let link = |to: &std::path::Path, at| std::os::unix::fs::symlink(to, class.0.path.join(at));
    link(&secret, "in/ana/src/main.rs").unwrap();
    link(secret.parent().unwrap(), "in/bo").unwrap();
    class.mark("in").success();
    let nothing = "0,,\"no crate or main.rs was handed in;";
    class.assert_rows(
        "in/marks.csv",
        &[
            &format!("ana,{nothing} src/main.rs is skipped: it is a link"),
            &format!("bo,{nothing} bo is skipped: it is a link"),
        ],
    );
}
