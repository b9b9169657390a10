//! Run, Check, and what a student takes home.

use crate::support::{Room, SINKING};
use serde_json::json;
use std::io::Cursor;
use testkit::{assert_has, root};

#[test]
fn each_kind_of_answer_gets_its_verdict() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    let unchanged = ana.check("game", "sink_to_floor");
    assert_has(unchanged["verdict"].as_str().unwrap(), &["FAIL sink_to_floor", "still the same"]);
    assert_has(unchanged["moment"]["replay"].as_str().unwrap(), &["frames"]);

    for (line, result, words) in [
        ("self.y += 1;", "fail", "Expected:"),
        ("self.y + SQUARE_SIZE;", "does not compile", "as i32"),
        ("assert!(self.x < 20, \"too far\");", "panics", "too far"),
        ("while self.y > 0 {}", "hangs", "loop"),
        ("unsafe {}", "not run", "unsafe"),
        (SINKING, "pass", "PASS sink_to_floor"),
    ] {
        ana.write_line("game", line);
        let checked = ana.check("game", "sink_to_floor");
        assert_eq!(checked["result"], result);
        assert_has(checked["verdict"].as_str().unwrap(), &[words]);
        assert_eq!(room.row("Ana")["results"]["sink_to_floor"], result);
    }
    ana.post("/api/crates/game/check/no_such", json!({})).refused(404);
}

#[test]
fn an_error_has_its_line_and_advice_in_the_students_language() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    ana.write_line("game", "self.y += SQUARE_SIZE;");
    let text = ana.read("game")["files"]["src/main.rs"].as_str().unwrap().to_string();
    let line = 1 + text.lines().position(|line| line == "self.y += SQUARE_SIZE;").unwrap();

    let build = |language| {
        ana.send("POST", "/api/crates/game/build", &[("Accept-Language", language)], b"").ok()
    };
    let (english, chinese) = (build("en-GB,zh;q=0.5"), build("zh-CN"));
    let [first, in_chinese] = [&english, &chinese].map(|build| &build["messages"][0]);
    assert_eq!((&english["ok"], &english["module"]), (&json!(false), &json!(null)));
    assert_eq!((&first["file"], &first["line"]), (&json!("src/main.rs"), &json!(line)));
    assert!(first["advice"].as_str().unwrap().is_ascii());
    assert!(!in_chinese["advice"].as_str().unwrap().is_ascii());
    assert_has(in_chinese["lesson"].as_str().unwrap(), &["zh/lessons/", ".html#"]);
}

#[test]
fn a_game_and_a_crate_can_be_taken_home() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("taken_home");
    ana.write_line("taken_home", SINKING);
    let module = ana.get(ana.build("taken_home")["module"].as_str().unwrap());
    wasmparser::validate(&module.body).unwrap();
    let game = ana.get("/api/crates/taken_home/game.html");
    assert_has(&game.text(), &["<title>taken_home</title>"]);
    assert_has(&game.head, &["attachment"]);

    // As deep in the course as `my/NAME`.
    let (archive, home) = (ana.get("/api/crates/taken_home/crate.zip").body, root().join("target"));
    zip::ZipArchive::new(Cursor::new(archive)).unwrap().extract(&home).unwrap();
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--", "--headless", "--frames", "3", "--trace", "-"]);
    course::cargo::share_target(&mut cargo, root());
    let run = testkit::Run::from(cargo.current_dir(home.join("taken_home")).output().unwrap());
    assert_has(&run.success().stdout, &["3,6,103"]);
}

#[test]
#[cfg(unix)]
fn a_caller_who_cannot_wait_long_is_told_where_to_go_on_waiting() {
    let room = Room::new();
    let ana = room.join("Ana");
    let made = ana.create("game");
    // Reading a pipe takes until somebody writes to it.
    let version = "class/Ana/game/.classroom/versions/all.json";
    let (text, path) = (room.folder.read(version), room.folder.path.join(version));
    std::fs::remove_file(&path).unwrap();
    std::process::Command::new("mkfifo").arg(&path).status().unwrap();

    let ask = |route: &str| ana.send("GET", route, &[("Prefer", "wait=1")], b"");
    let mut route = "/api/crates/game/versions/1".to_string();
    for _ in 0..2 {
        let answer = ask(&route);
        assert_eq!(answer.status, 202);
        let body: serde_json::Value = serde_json::from_slice(&answer.body).unwrap();
        route = body["later"].as_str().unwrap().into();
    }
    room.with_token("").get(&route).refused(401);
    room.folder.write(version, text);
    assert_eq!(ana.get(&route).ok()["files"], made["files"]);
    ana.get(&route).refused(404);
}
