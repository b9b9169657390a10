//! `solutions`, in a copy of the course whose answers are in the wrong folders.

use std::fs;
use testkit::{CourseCopy, Run, assert_has, binary, root};

fn solutions(copy: &CourseCopy) -> Run {
    let mut command = testkit::in_english(binary("course-staff"));
    // The dependencies that are already built are used again.
    command.env("CARGO_TARGET_DIR", binary("course-staff").ancestors().nth(2).unwrap());
    command.args(["solutions", "side_wind"]).current_dir(&copy.0.path).output().unwrap().into()
}

#[test]
#[ignore = "slow: the copy compiles `common` again"]
fn solutions_reports_an_answer_that_gets_the_other_verdict() {
    let copy = CourseCopy::new();
    let put = |from: &str, to: &str| {
        let path = |name: &str| match name.contains('/') {
            true => format!("crates/tools/course-staff/tests/answers/{name}.diff"),
            false => format!("docs/solutions/{name}.diff"),
        };
        copy.0.write(&path(to), fs::read(root().join(path(from))).unwrap())
    };
    put("side_wind", "side_wind");
    put("wrong/side_wind-wide-range", "right/side_wind-a");
    put("side_wind", "wrong/side_wind-b");
    solutions(&copy)
        .refused(&["side_wind needs 2 or more in crates/tools/course-staff/tests/answers/wrong"]);

    put("wrong/side_wind", "wrong/side_wind");
    let stray = put("side_wind", "right/sidewind-c");
    solutions(&copy).refused(&["sidewind-c.diff", "no such exercise"]);

    fs::remove_file(stray).unwrap();
    let run = solutions(&copy);
    assert_eq!(run.status, Some(1), "{run:?}");
    assert_has(
        &run.stdout,
        &[
            "unchanged There is no setting `wind`",
            "right/side_wind-a.diff: fail, and it should pass",
            "The setting `wind` takes the value -6.\nIt should take any number from -5 to 5.",
            "wrong/side_wind-b.diff: pass, and it should fail",
        ],
    );
}
