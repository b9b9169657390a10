//! The students' copy has the course, and nothing that is the teacher's or another student's.

use course::catalog::Catalog;
use course::exercise::{Exercise, answer};
use course::files;
use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::{CourseCopy, Folder, Run, assert_has, binary, root};
use walkdir::WalkDir;

const SECRET: &str = "plum_7391";

fn handout(course: &Path, words: &[&str]) -> Run {
    let mut command = testkit::in_english(binary("course-staff"));
    command.arg("handout").args(words).current_dir(course).output().unwrap().into()
}

/// Gives the course's folder.
fn unpacked(zip: &Path, into: &Folder) -> PathBuf {
    zip::ZipArchive::new(File::open(zip).unwrap()).unwrap().extract(&into.path).unwrap();
    into.path.join("how-games-move")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let all = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.is_file()).collect()
}

/// With no spaces, so that it is found in a string or in JSON too.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn it_has_no_solution_no_answer_and_nobodys_work() {
    let (copy, home) = (CourseCopy::new(), Folder::new());
    for part in ["docs", ".cargo/config.toml"] {
        files::copy(&root().join(part), &copy.0.path.join(part)).unwrap();
    }
    for path in [
        "my/game/src/main.rs",
        "class/ana/game/src/main.rs",
        "period3/.classroom/class.json",
        "hand-ins/ana.zip",
        "marks.csv",
        "docs/period3/ana/game/Cargo.toml",
        "docs/marks-feedback/ana.txt",
        "docs/solutions - Copy/notes.md",
        "crates/jumpy_part4/src/player.rs.orig",
        "crates/answers/src/main.rs",
        "teacher/solutions/ours.diff",
        "teacher/notes.md",
    ] {
        copy.0.write(path, SECRET);
    }
    let teachers = ["teacher/exercises/warm_up/ours.toml", "teacher/pages/week 1.md"];
    teachers.iter().for_each(|path| drop(copy.0.write(path, "")));
    handout(&copy.0.path, &[]).success();
    let course = unpacked(&copy.0.path.join("target/how-games-move.zip"), &home);

    assert!(teachers.iter().all(|path| course.join(path).is_file()));
    let paths = files_in(&course);
    assert!(!paths.iter().any(|path| files::has_extension(path, "diff")));
    let texts: Vec<_> = paths.iter().map(|path| squeezed(&files::read(path).unwrap())).collect();
    assert!(!texts.iter().any(|text| text.contains(SECRET)));

    // A solution is given away by a file that has all of its new lines, if no lesson has them.
    let catalog = Catalog::open(root()).unwrap();
    let lessons = catalog.programs.iter().flat_map(|it| it.sources().unwrap().files.into_values());
    let lessons: BTreeSet<_> =
        lessons.flat_map(|text| Vec::from_iter(text.lines().map(squeezed))).collect();
    for exercise in Exercise::all(&catalog).unwrap() {
        let solved = answer::solution(&catalog, &exercise).unwrap().files;
        let lines = solved.values().flat_map(|text| text.lines()).map(squeezed);
        let new: Vec<_> =
            lines.filter(|it| !it.starts_with("//") && !lessons.contains(it)).collect();
        let has_it = |text: &String| !new.is_empty() && new.iter().all(|line| text.contains(line));
        let found = texts.iter().position(has_it).map(|index| &paths[index]);
        assert_eq!(found, None, "{}", exercise.name);
    }
}

#[test]
fn unpacked_somewhere_else_it_runs_a_lesson_and_makes_and_checks_a_crate() {
    let home = Folder::new();
    let zip = home.path.join("for class.zip");
    handout(root(), &[zip.to_str().unwrap()]).success();
    let course = unpacked(&zip, &home);
    // With the same dates, cargo uses what is already built.
    for path in files_in(&course) {
        let date = root().join(path.strip_prefix(&course).unwrap()).metadata().unwrap().modified();
        File::options().write(true).open(path).unwrap().set_modified(date.unwrap()).unwrap();
    }
    let typed = |words: &str| {
        let mut command = testkit::in_english(binary("course"));
        course::cargo::share_target(&mut command, root());
        Run::from(command.args(words.split(' ')).current_dir(&course).output().unwrap())
    };
    assert_has(&typed("run --headless --frames 1 --trace -").success().stdout, &["1,160,242"]);
    typed("new mine").success();
    assert_has(&typed("check mine jump_156").stdout, &["FAIL jump_156", "Expected:"]);
    typed("new solved --solution jump_156").refused(&["does not have that solution"]);
}

#[test]
fn only_an_earlier_handout_is_replaced() {
    let folder = Folder::new();
    let (ours, theirs) = (folder.path.join("a.zip"), folder.write("hand-ins.zip", "work"));
    for _ in 0..2 {
        handout(root(), &[ours.to_str().unwrap()]).success();
    }
    handout(root(), &[theirs.to_str().unwrap()]).refused(&["not a handout"]);
    handout(root(), &["README.md"]).refused(&[".zip"]);
    assert_eq!(folder.read("hand-ins.zip"), "work");
}

#[test]
#[ignore = "it fetches other systems' libraries"]
fn the_offline_one_needs_no_download() {
    let home = Folder::new();
    let zip = home.path.join("a.zip");
    handout(root(), &[zip.to_str().unwrap(), "--offline"]).success();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.env("CARGO_HOME", home.path.join("empty")).current_dir(unpacked(&zip, &home));
    // It finds every library of every system, and then compiles a few of them.
    let check = cargo.args(["check", "--frozen", "-p", "how-games-move-support"]).output();
    Run::from(check.unwrap()).success();
}
