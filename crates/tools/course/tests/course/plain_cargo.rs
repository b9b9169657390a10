//! How students' crates get on with cargo, in a course whose `common` is one line.

use course::{files, student};
use std::process::Command;
use testkit::{Folder, Run, binary, root};

/// Each of these folders under `my` has a crate called `game`, which prints the folder's name.
fn small_course(folders: &[&str]) -> Folder {
    let course = Folder::new();
    course.write(".cargo/config.toml", files::read(&root().join(".cargo/config.toml")).unwrap());
    course.write("Cargo.toml", "workspace = { members = ['crates/common'], exclude = ['my'] }");
    course.write("crates/common/Cargo.toml", "package = { name = 'common', edition = '2024' }");
    course.write("crates/common/src/lib.rs", "pub fn say(word: &str) { print!(\"{word}\") }");
    for name in folders {
        let manifest = student::manifest("game", "");
        course.write(&format!("my/{name}/Cargo.toml"), manifest);
        course.write(
            &format!("my/{name}/src/main.rs"),
            format!("fn main() {{ common::say({name:?}) }}"),
        );
    }
    course
}

fn printed_by(command: &mut Command) -> String {
    Run::from(command.env_remove("CARGO_TARGET_DIR").output().unwrap()).success().stdout
}

#[test]
fn two_crates_of_one_name_each_run_their_own_code() {
    let course = small_course(&["ana", "bo"]);
    for name in ["ana", "bo", "ana"] {
        let folder = course.path.join("my").join(name);
        assert_eq!(printed_by(Command::new(env!("CARGO")).arg("run").current_dir(folder)), name);
    }
}

#[test]
fn rustc_is_called_rightly_when_cargo_keeps_metadata_apart() {
    let course = small_course(&["ana"]);
    let mut run = testkit::in_english(binary("course"));
    run.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true");
    assert_eq!(printed_by(run.args(["run", "ana"]).current_dir(&course.path)), "ana");
    assert!(course.has("target/students/game") || course.has("target/students/game.exe"));
}
