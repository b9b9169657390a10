//! Ctrl-C loses nothing, and leaves nothing half written.

use crate::JUMPY;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use testkit::{Folder, Run, Trace, command, replay_text, run, wait_for};

fn start(program: &str, folder: &Folder, flags: &str) -> Child {
    command(program, folder, flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn ctrl_c(child: &Child) {
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
}

#[test]
fn an_endless_loop_is_saved_and_its_frame_is_named() {
    let folder = Folder::new();
    folder.write("keys.toml", replay_text(20, &[(5, "space")]));
    let flags = "--headless --replay keys.toml --set bug=4 --record run.toml --trace run.csv";
    let mut child = start("faulty", &folder, flags);
    let mut stdout = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(stdout.next().unwrap().unwrap(), "going round");
    ctrl_c(&child);
    let advice = "--replay \"run.toml\" --lab --pause 4";
    Run::from(child.wait_with_output().unwrap())
        .refused(&["update never ended at frame 5", advice]);
    assert_eq!(Trace::parse(&folder.read("run.csv")).rows.len(), 4);
    assert!(folder.read("run.toml").contains("{ frame = 5, keys = [\"space\"] }"));
    assert_eq!(folder.names(), ["keys.toml", "run.csv", "run.toml"]);
    run("faulty", &folder, "--headless --replay run.toml --frames 4").success();
}

#[test]
fn a_long_gif_comes_last_shows_its_progress_and_can_be_stopped() {
    let folder = Folder::new();
    folder.write("a.gif", "older");
    let flags = "--headless --frames 200000 --record a.toml --trace a.csv --screenshot a.gif";
    let mut child = start(JUMPY, &folder, flags);
    let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut said).unwrap();
    assert!(said.starts_with("Making a.gif: ") && folder.has("a.toml"), "{said}");
    assert_eq!(folder.read("a.csv").lines().count(), 200_001);

    ctrl_c(&child);
    assert_eq!(wait_for("it to stop", || child.try_wait().unwrap()).code(), Some(1));
    stderr.read_to_string(&mut said).unwrap();
    assert!(said.contains("error: a.gif was stopped at"), "{said}");
    assert_eq!(folder.names(), ["a.csv", "a.gif", "a.toml"]);
    assert_eq!(folder.read("a.gif"), "older");
}
