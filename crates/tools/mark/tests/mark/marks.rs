//! What the teacher gets from `mark`.

use crate::class::*;
use std::io::read_to_string;
use testkit::{Run, assert_has};

#[test]
fn each_student_gets_a_row_with_their_best_result_and_feedback() {
    let broken = || starting_with("let x: i32 = 0.5;");
    let class = Class::of(&[
        inside("=1+1", [inside("a", unsolved()), inside("b", broken())].concat()),
        inside("broken", broken()),
        inside("manifest", edited(solved(), "[package]", "[package")),
        inside("学生, one", solved()),
        file("marks.csv", "last week's"),
    ]);
    class.mark("in").success();
    assert!(class.0.read("in/marks-2.csv").starts_with("\u{feff}student,passed,jump_156,notes\n"));
    class.assert_rows(
        "in/marks-2.csv",
        &[
            "'=1+1,0,fail,b does not compile",
            "broken,0,does not compile,",
            "manifest,0,does not compile,",
            "\"学生, one\",1,pass,",
        ],
    );
    assert_eq!(class.0.read("in/marks.csv"), "last week's");

    let feedback = |name: &str| class.0.read(&format!("in/marks-2-feedback/{name}.txt"));
    assert_has(
        &feedback("=1+1"),
        &["Crate: a\nFAIL jump_156", "Expected:", "--lab", "\nframes = "],
    );
    assert_has(&feedback("broken"), &["mismatched types", "src/main.rs"]);
    assert_has(&feedback("学生, one"), &["Exercises passed: 1", "PASS jump_156"]);
}

#[test]
fn in_chinese_the_results_are_the_same_words_and_the_feedback_is_chinese() {
    let class = Class::of(&[inside("ana", unsolved()), inside("李明", solved())]);
    let mut mark = class.command("in");
    Run::from(mark.args(["--only", "jump_156"]).env("COURSE_LANG", "zh").output().unwrap())
        .success();
    assert!(class.0.read("in/marks.csv").starts_with("\u{feff}student,passed,jump_156,notes\n"));
    class.assert_rows("in/marks.csv", &["ana,0,fail,", "李明,1,pass,"]);
    let feedback = class.0.read("in/marks-feedback/ana.txt");
    assert_has(&feedback, &["给 ana 的反馈", "FAIL 未通过 jump_156", "预期：跳跃高度是 156 px"]);
}

#[test]
fn exercises_are_chosen_by_name_or_by_lesson_and_a_slip_is_refused_before_any_marking() {
    let class = Class::of(&[file("ana/notes.txt", "")]);
    let mark = |flags: &[&str]| Run::from(class.command("in").args(flags).output().unwrap());
    mark(&["--only", "jump_157"]).refused(&["jump_157"]);
    mark(&["--out", "nowhere/marks.csv"]).refused(&["cannot write"]);
    class.mark("nowhere").refused(&["nowhere"]);
    assert!(!class.0.has("in/marks.csv"));

    mark(&["--only", "5, Jump-156", "--only", "jumpy_part1"]).success();
    let marks = class.0.read("in/marks.csv");
    assert_has(&marks, &["passed,start_on_floor,", ",ice_rink,", ",jump_156,notes"]);
    assert!(!marks.contains("new_platform"));
}

#[test]
fn in_a_workbook_a_name_stays_text() {
    let class = Class::of(&[inside("Jun 2", solved()), file("=1+1/notes.txt", "")]);
    let out = class.0.path.join("marks.xlsx");
    Run::from(class.command("in").arg("--out").arg(&out).output().unwrap()).success();

    let mut workbook = zip::ZipArchive::new(std::fs::File::open(out).unwrap()).unwrap();
    let mut part = |name| read_to_string(workbook.by_name(name).unwrap()).unwrap();
    assert_has(&part("xl/sharedStrings.xml"), &["<t>Jun 2</t>", "<t>=1+1</t>", "<t>pass</t>"]);
    let cells = part("xl/worksheets/sheet1.xml");
    assert_has(&cells, &["<c r=\"B3\"><v>1</v>"]);
    assert!(!cells.contains("<f>"));
}

#[test]
fn git_takes_neither_the_marks_nor_the_feedback() {
    let class = Class::of(&[file("ana/notes.txt", "")]);
    class.0.write("kept/.gitignore", "*.bak");
    class.mark("in").success();
    let out = class.0.path.join("kept/period [3].xlsx");
    for _ in 0..2 {
        class.mark_with("in", &["--out", out.to_str().unwrap()]).success();
    }
    assert_eq!(class.0.taken_by_git(), ["in/ana/notes.txt", "kept/.gitignore"]);
    assert_eq!(class.0.read("kept/.gitignore").lines().count(), 2);
}

#[test]
fn unchanged_code_is_no_failure_and_a_students_own_game_can_be_played() {
    let with_rand = edited(solved(), "[workspace]", "rand = \"0.8\"\n[workspace]");
    let mut from_notepad = solved();
    from_notepad[1].1.extend(b"// \xcf\xf2\xcf\xc2\n");
    let class = Class::of(&[
        inside("a&b/racer", with_rand),
        inside("bo", edited(unchanged(), "fn main() {", "fn main() { // Mine")),
        inside("cy/my_jump_156", unsolved()),
        inside("di", from_notepad),
    ]);
    class.mark("in").success();
    let rows = [
        "a&b,1,pass,",
        "bo,0,,the hand-in is still the same",
        "cy,0,fail,",
        "di,0,does not compile,",
    ];
    class.assert_rows("in/marks.csv", &rows);
    assert_has(&class.0.read("in/marks-feedback/di.txt"), &["src/main.rs:", "Save As"]);

    let list = class.0.read("in/marks-feedback/index.html");
    assert_has(&list, &["a&amp;b"]);
    let links = Vec::from_iter(list.split("href=\"").skip(1).filter_map(|it| it.split('"').next()));
    let [link] = links[..] else { panic!("{list}") };
    let file = percent_encoding::percent_decode_str(link).decode_utf8().unwrap();
    assert_has(&class.0.read(&format!("in/marks-feedback/{file}")), &["<title>racer<", "<canvas"]);
}
