//! The real files of `jumpy_part4`, on the chapter's library.

use crate::reference::assert_traces_match;
use std::process::Command;
use testkit::{Folder, Run, Trace, Window, binary, root};

/// Gives the folder of the program `name`, whose `common` is at `library`.
fn build(name: &str, library: &str) -> (Folder, Command) {
    let folder = Folder::inside(&root().join("target/tmp"));
    let [top, library] = ["", library].map(|path| root().join(path).display().to_string());
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
         [lib]\nname = 'common'\npath = '{library}'\n\
         [[bin]]\nname = '{name}'\npath = '{top}crates/jumpy_part4/src/main.rs'\n\
         [dependencies]\nplain_sdl2.path = '{top}crates/plain_sdl2'\n\
         sdl2 = '*'\nanyhow = {{ version = '*', default-features = false }}\n\
         glam = {{ version = '*', default-features = false }}\n"
    );
    folder.write("Cargo.toml", manifest);
    folder.write("Cargo.lock", std::fs::read(root().join("Cargo.lock")).unwrap());
    let (built, mut cargo) = (binary("course").with_file_name(name), Command::new(env!("CARGO")));
    cargo.args(["build", "--bin", name, "--target-dir"]).arg(built.ancestors().nth(2).unwrap());
    Run::from(cargo.current_dir(&folder.path).output().unwrap()).success();
    (folder, Command::new(built))
}

#[test]
#[ignore = "slow: the loop keeps real time"]
fn jumpy_gives_the_articles_traces() {
    let (folder, built) =
        build("jumpy_with_keys", "crates/tools/testkit/tests/lessons/plain_sdl2/typist.rs");
    assert_traces_match("jumpy_part4", |replay| {
        let mut jumpy = Command::new(built.get_program());
        let settings = replay.split_once("set = {").and_then(|(_, rest)| rest.split_once('}'));
        jumpy.args(
            settings.iter().flat_map(|(list, _)| list.split(',')).map(|it| it.replace(' ', "")),
        );
        jumpy.env("REPLAY", replay).env("SDL_VIDEODRIVER", "dummy").current_dir(&folder.path);
        Trace::parse(&Run::from(jumpy.output().unwrap()).success().stdout)
    });
}

#[test]
#[ignore = "needs a display"]
fn jumpy_lands_and_jumps_110_pixels_in_a_window() {
    let (_folder, mut jumpy) = build("jumpy_in_a_window", "crates/plain_sdl2/src/lib.rs");
    let window = Window::start(jumpy.arg("trace=1"));
    let top = |picture: &testkit::Picture| picture.find([255, 255, 0]).map_or(0, |(_, y, ..)| y);
    window.until("a landing", |it| top(it) == 330);
    window.tap("space");
    window.until("a jump", |it| top(it) < 330);
    window.until("a landing", |it| top(it) == 330);
    testkit::assert_has(
        &window.close().success().stdout,
        &["160,242,0,2\n", "160,360,0,0\n160,340,0,-20\n", "160,250,0,0\n"],
    );
}
