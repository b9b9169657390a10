//! A few verdicts. `cargo course solutions` compares all the answers with the desktop.

use crate::support::{game, module, open, play};
use course::catalog::Catalog;
use course::exercise::judge::Verdict;
use course::exercise::{Exercise, answer};
use sandbox::{Files, files_of, judge};
use testkit::assert_has;

#[test]
fn a_solution_passes_and_its_start_does_not() {
    let (sandbox, catalog) = (open(), Catalog::open(testkit::root()).unwrap());
    let exercise = Exercise::find(&catalog, "side_wind").unwrap();
    let judged = |sources| judge(&module(&sandbox, &files_of(&sources)), &exercise).unwrap();
    assert_eq!(judged(answer::solution(&catalog, &exercise).unwrap()).verdict, Verdict::Pass);
    let start = judged(catalog.of_course(&exercise.program).unwrap().sources().unwrap());
    assert_eq!(start.verdict, Verdict::Fail);
    assert_has(&start.why, &["There is no setting `wind`"]);
}

#[test]
fn a_panic_has_its_frame_its_line_and_its_words() {
    let sandbox = open();
    let files = game("", "self.0 += 1.0; let _ = 1 - self.0 as u32;");
    assert_has(&play(&sandbox, &files), &["after 1 frames", "src/main.rs:2:", "with overflow"]);

    let only = |main: &str| play(&sandbox, &Files::from([("src/main.rs".into(), main.into())]));
    assert_has(&only("fn main() {}"), &["It wrote no trace"]);
    assert_has(&only("fn main() { panic!(\"early\") }"), &["outside the game", "early"]);
}

#[test]
fn a_verdict_starts_with_what_the_program_did() {
    let catalog = Catalog::open(testkit::root()).unwrap();
    let exercise = Exercise::find(&catalog, "sink_to_floor").unwrap();
    let diff =
        catalog.root.join("crates/tools/course-staff/tests/answers/wrong/sink_to_floor-while.diff");
    let looping = answer::from_diff(&catalog, &exercise, &diff).unwrap();
    let why = judge(&module(&open(), &files_of(&looping)), &exercise).unwrap().why;
    let lines: Vec<_> = why.lines().collect();
    assert_has(lines[1], &["Happened: after one frame it is already at the floor"]);
    assert_eq!(lines[2], "Expected: the square moves down 1 px in each frame");
}
