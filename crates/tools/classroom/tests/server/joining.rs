//! Names and codes.

use crate::support::{MAIN, Room, options};
use classroom::limits;
use classroom::serve::{Options, Server};
use serde_json::json;
use testkit::{assert_has, root};

#[test]
fn every_name_gets_a_folder_of_its_own_inside_the_class() {
    let room = Room::new();
    let names = ["Ana", "王玥", "CON", "../../up", "a/b", "a\\b", ".classroom", "<b>Bo</b>"];
    for name in names {
        let student = room.join(name);
        student.create("game");
        student.save("game", json!({ MAIN: name })).ok();
    }
    let folders = ["Ana", "王玥", "CON_", "up", "a_b", "a_b 2", "classroom", "b_Bo__b"];
    for (name, folder) in names.iter().zip(folders) {
        assert_eq!(room.folder.read(&format!("class/{folder}/game/{MAIN}")), *name);
        assert_eq!(room.row(name)["crates"], json!(["game"]));
    }
    assert_eq!(room.folder.names(), ["class"]);
    assert_eq!(room.folder.taken_by_git(), [""; 0]);

    for taken in ["Ana", "ana", " ANA ", "Ａna"] {
        assert_has(&room.try_to_join(taken).refused(409), &["personal code"]);
    }
    for unusable in ["", "..", &"x".repeat(limits::NAME + 1)] {
        room.try_to_join(unusable).refused(400);
    }
}

#[test]
fn a_student_continues_next_week_with_their_personal_code() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    ana.save("game", json!({ MAIN: "// mine" })).ok();
    room.teacher.put("/api/class", json!({ "open": false })).ok();
    let error = Server::open(root(), &options(&room.folder, None)).err().unwrap();
    assert_has(&error.to_string(), &["another server"]);
    let (code, key) = (room.code.clone(), room.teacher.token.clone());

    let room = Room::open(room.stop(), None);
    assert_eq!((&room.code, &room.teacher.token), (&code, &key));
    assert_has(&room.try_to_join("Ben").refused(403), &["closed"]);
    let personal = room.row("Ana")["personal_code"].as_str().unwrap().to_lowercase();
    let again = room.resume(&json!(format!(" {}-{}", &personal[..4], &personal[4..])));
    assert_eq!(again.read("game")["files"][MAIN], "// mine");
    assert_eq!(again.read("game")["version"], 2);
}

#[test]
fn signing_out_ends_that_token_for_good_and_no_other() {
    let room = Room::new();
    let at_school = room.join("Ana");
    let code = room.row("Ana")["personal_code"].clone();
    let at_home = room.resume(&code);
    assert!(!at_school.get("/api/me").text().contains(code.as_str().unwrap()));
    at_school.post("/api/sign-out", json!({})).ok();
    at_school.get("/api/me").refused(401);

    let room = Room::open(room.stop(), None);
    room.with_token(&at_school.token).get("/api/me").refused(401);
    room.with_token(&at_home.token).get("/api/me").ok();
    assert_ne!(room.resume(&code).token, at_school.token);
}

#[test]
fn the_course_itself_cannot_be_a_class() {
    let options = Options { folder: root().into(), port: 0, lan: false, url: None };
    assert_has(&Server::open(root(), &options).err().unwrap().to_string(), &["folder of its own"]);
}

#[test]
fn guessing_is_slowed_and_does_not_lock_the_class_out() {
    let room = Room::new();
    let ana = room.join("Ana");
    for (route, guess) in [
        ("/api/join", json!({ "code": "AAAAAA", "name": "Eve" })),
        ("/api/resume", json!({ "personal_code": "AAAAAAAA" })),
    ] {
        let guess = || room.with_token("").post(route, guess.clone()).status;
        assert_eq!(guess(), 403);
        assert!((0..100).any(|_| guess() == 429));
    }
    ana.get("/api/me").ok();
    room.join("Ben");
}
