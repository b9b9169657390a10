//! `mark` takes hand-ins in the shapes in which they come.

use crate::class::*;
use course::files;
use testkit::assert_has;

/// Its lesson has been changed into a right answer.
fn copy_of_the_course() -> Files {
    let manifests = [file("Cargo.toml", "[workspace]"), file("crates/common/Cargo.toml", "")];
    [manifests.concat(), inside("crates/jumpy_part4", solved())].concat()
}

#[test]
fn one_right_answer_is_credited_however_it_is_handed_in_and_nothing_is_changed() {
    let from_a_mac = [inside("game", solved()), file("__MACOSX/game/src/._main.rs", "\0")].concat();
    let with_a_tool = edited(solved(), "[workspace]", "[[bin]]\nname = \"a\"\npath = \"a.rs\"");
    let with_a_tool = edited(with_a_tool, "../../crates", "../course/crates");
    let class = Class::of(&[
        zipped("a loose.ZIP", solved()),
        inside("b mac", zipped("work.zip", from_a_mac)),
        zipped("c powershell.zip", moved(inside("game", solved()), |path| path.replace('/', "\\"))),
        inside("d source", only_source()),
        inside("e flat_12_assignsubmission_file", flat(only_source())),
        inside("f flat with manifest", flat(solved())),
        inside("g second binary", [solved(), file("src/bin/a.rs", "fn main() { slip")].concat()),
        inside("h listed binary", [with_a_tool, file("a.rs", "fn main() {}")].concat()),
        inside("i in course", [copy_of_the_course(), inside("my/game", solved())].concat()),
        inside(
            "j beside",
            [inside("course", copy_of_the_course()), inside("x", solved())].concat(),
        ),
        inside("k first of two", [inside("a", solved()), inside("b", unsolved())].concat()),
        inside("l last of two", [inside("a", unsolved()), inside("b", solved())].concat()),
        inside("m only course", copy_of_the_course()),
        inside("target", [solved(), file("target/old/main.rs", "slip")].concat()),
    ]);
    let snapshot = || {
        let paths = files::walk(&class.0.path.join("in")).unwrap().into_iter();
        let theirs = paths.filter(|path| !path.to_string_lossy().contains("marks"));
        theirs.map(|path| (files::read_bytes(&path).unwrap(), path)).collect::<Vec<_>>()
    };
    let before = snapshot();
    assert_has(
        &class.mark_with("in", &["--trust"]).success().stderr,
        &["[1/14] a loose: 1 passed", "[14/14]"],
    );
    assert!(snapshot() == before);

    let marks = class.0.read("in/marks.csv");
    let not_passed: Vec<_> =
        marks.lines().skip(1).filter(|row| !row.contains(",1,pass,")).collect();
    assert_eq!((marks.lines().count(), not_passed.len()), (15, 1), "{marks}");
    assert_has(not_passed[0], &["m only course,0,,", "lessons earn no marks"]);
    assert_has(&marks, &["\ntarget,1,pass,\n"]);
}

#[test]
fn one_zip_may_hold_the_whole_class() {
    let students =
        [inside("ZZZZ", solved()), inside("bo", zipped("work.zip", unsolved()))].concat();
    let zip = zipped("class.zip", inside("week 7", students));
    // As Chinese Windows writes the name.
    let class = Class::of(&[patched(zip, b"ZZZZ", b"\xd1\xa7\xc9\xfa")]);
    for (hand_ins, sheet) in [("in/class.zip", "in/marks.csv"), ("in", "in/marks-2.csv")] {
        class.mark(hand_ins).success();
        class.assert_rows(sheet, &["bo,0,fail,", "学生,1,pass,"]);
    }
}

#[test]
fn a_download_from_moodle_may_lie_among_other_hand_ins_packed_or_not() {
    let download = |names: [&str; 2]| {
        names.map(|name| file(&format!("{name}_assignsubmission_file/a.txt"), "")).concat()
    };
    let class = Class::of(&[
        zipped("week 1.zip", download(["A. One_1", "Two_2"])),
        inside("week 1 late", download(["Three_3", "Two_4"])),
        file("zoe/a.txt", ""),
    ]);
    class.mark("in").success();
    class.assert_rows("in/marks.csv", &["A. One_1_", "Three_3_", "Two_2_", "Two_4_", "zoe,"]);
}

#[test]
fn a_lone_zip_of_two_crates_is_one_student() {
    let crates = [inside("my_game", solved()), inside("copy", unsolved())].concat();
    let class = Class::of(&[zipped("ana.zip", crates)]);
    class.mark("in").success();
    class.assert_rows("in/marks.csv", &["ana,1,pass,"]);
}

#[test]
fn a_hand_in_past_a_limit_is_refused_and_the_rest_are_marked() {
    const SIZE: u32 = 54_321;
    let many = (0..10_001).flat_map(|number| file(&number.to_string(), "")).collect();
    let big = zipped("big.zip", file("film", vec![0; SIZE as usize]));
    let nested = (0..5).fold(solved(), |files, _| zipped("nested.zip", files));
    let class = Class::of(&[
        patched(big, &SIZE.to_le_bytes(), &300_000_000_u32.to_le_bytes()),
        zipped("deep.zip", inside(&["a"; 31].join("/"), solved())),
        zipped("many.zip", many),
        nested,
        inside("zoe", solved()),
    ]);
    class.mark("in").success();
    let refused = |name, why| format!("{name},0,,the hand-in is refused: {why}");
    class.assert_rows(
        "in/marks.csv",
        &[
            &refused("big", "it is larger than 200 MB"),
            &refused("deep", "its folders are more than 30 deep"),
            &refused("many", "it has more than 10000 files"),
            &refused("nested", "its zips are more than 4 deep"),
            "zoe,1,pass,",
        ],
    );
}

#[test]
fn whatever_is_skipped_is_named_and_no_path_leads_out_of_a_zip() {
    let class = Class::of(&[
        file("cut.zip", &zipped("", solved())[0].1[..500]),
        file("essay/answer.docx", ""),
        inside("other", edited(solved(), "jumpy_part4", "jumpy_part2")),
        inside("plain", edited(solved(), "jumpy_part4", "ball_0_window")),
        file("rar.rar", ""),
        file("stray.pdf", ""),
    ]);
    let outside = class.0.path.join("outside").display().to_string();
    let ways_out = [file("src/../../../escaped", ""), file(&outside, ""), solved()].concat();
    class.0.write("in/up.zip", &zipped("", ways_out)[0].1);

    assert_has(&class.mark("in").success().stderr, &["stray.pdf is not a student's folder or zip"]);
    assert_has(
        &class.0.read("in/marks.csv"),
        &[
            "cut.zip is skipped: it cannot be unpacked",
            "no main.rs to belong to: answer.docx",
            "a copy of jumpy_part2, which has none of the exercises",
            "a copy of ball_0_window, which has none of the exercises",
            "rar.rar is skipped: the only archive that can be read is a zip",
            "up,1,pass,",
            "escaped is skipped: its path leads out of the zip",
        ],
    );
    assert!(!class.0.has("outside") && !testkit::root().join("escaped").exists());
}
