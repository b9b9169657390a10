//! The board, the votes and the marks.

use crate::support::{Room, SINKING};
use serde_json::{Value, json};
use testkit::assert_has;

const CRATE: &str = "my_sink_to_floor";

fn class_with(lines: &[(&str, &str)]) -> Room {
    let room = Room::new();
    for (name, line) in lines {
        let student = room.join(name);
        student.create(CRATE);
        if !line.is_empty() {
            student.write_line(CRATE, line);
            student.check(CRATE, "sink_to_floor");
        }
    }
    room
}

#[test]
fn the_board_groups_those_who_have_the_same_thing_wrong() {
    let room = class_with(&[
        ("Ana", "self.y += 1;"),
        ("Ben", "self.y -= -1;"),
        ("Cy", "self.y += 2;"),
        ("Di", "self.y += 1.0;"),
        ("Ed", SINKING),
        ("Flo", ""),
        ("Gus", "// only a comment"),
        ("Hal", "self.y += fall;"),
        ("Ivy", "self.y += gravity;"),
        ("Jo", "self.y /= self.y - 100;"),
        ("Kim", "assert!(self.x < 0, \"left\");"),
    ]);
    let class = room.teacher.get("/api/class").ok();
    let students = |group: &Value| (group["state"].clone(), group["students"].clone());
    let groups: Vec<_> = class["stuck"].as_array().unwrap().iter().map(students).collect();
    let expected = [
        (json!("does not compile"), json!([room.id("Hal"), room.id("Ivy")])),
        (json!("fail"), json!([room.id("Ana"), room.id("Ben")])),
        (json!("does not compile"), json!([room.id("Di")])),
        (json!("fail"), json!([room.id("Cy")])),
        (json!("panics"), json!([room.id("Jo")])),
        (json!("panics"), json!([room.id("Kim")])),
    ];
    assert_eq!(groups, expected);
    assert_eq!(room.row("Ed")["progress"]["sink_to_floor"]["state"], "pass");
    assert_eq!(room.row("Flo")["progress"]["sink_to_floor"]["state"], "started");
    assert_eq!(room.row("Gus")["progress"]["sink_to_floor"]["state"], "started");
}

#[test]
fn the_marks_are_those_of_the_files_as_they_are_now() {
    let room = class_with(&[("=1+1", SINKING), ("王玥", "}"), ("CON", "}")]);
    let ben = room.join("Ben");
    ben.create("unchecked");
    ben.write_line("unchecked", SINKING);
    room.join("Idle").create(CRATE);
    let by_hand = format!("class/王玥/{CRATE}/src/main.rs");
    room.folder.write(&by_hand, room.folder.read(&by_hand).replace("step;\n}", "step + 1;"));

    let downloaded = room.teacher.get("/api/class/marks.csv").text();
    let sinking = |name| room.row(name)["results"]["sink_to_floor"].clone();
    let results = ["=1+1", "王玥", "CON", "Ben", "Idle"].map(sinking);
    assert_eq!(json!(results), json!(["pass", "fail", "does not compile", "pass", null]));
    assert_has(&downloaded, &["student,passed,", "\n'=1+1,1,", "\nIdle,0,"]);
    let idle = downloaded.lines().find(|line| line.starts_with("Idle")).unwrap();
    assert!(!idle.contains("fail") && idle.contains("still the same"), "{idle}");
    assert!(room.teacher.get("/api/class/marks.xlsx").body.starts_with(b"PK"));

    let [by_mark, by_the_server] = room.marks_both_ways();
    assert_eq!(by_mark, by_the_server);
}

#[test]
fn a_student_can_be_renamed_and_removed_and_loses_nothing() {
    let room = Room::new();
    let (ana, _) = (room.join("ana"), room.join("Ben"));
    let (made, route) = (ana.create("game"), format!("/api/students/{}", room.id("ana")));
    room.teacher.put(&route, json!({ "name": "BEN" })).refused(409);
    for name in ["Ana", "Ana Li"] {
        room.teacher.put(&route, json!({ "name": name })).ok();
        assert!(room.folder.has(&format!("class/{name}/game/Cargo.toml")));
        assert_eq!(ana.get("/api/me").ok()["name"], name);
        assert_eq!(ana.read("game"), made);
    }

    room.teacher.delete(&route).ok();
    ana.get("/api/me").refused(401);
    assert!(room.folder.has("class/.classroom/removed/Ana Li/game/src/main.rs"));
    room.join("Ana Li").get("/api/crates/game").refused(404);
}

#[test]
fn votes_are_counted_once_for_each_student_and_have_no_names() {
    const VOTE: &str = "/api/votes/lessons/3-turtle-jump/1";
    let room = Room::new();
    let [ana, ben, cy] = ["Ana", "Ben", "Cy"].map(|name| room.join(name));
    for (student, words) in [(&ana, "lower"), (&ana, "Higher"), (&ben, "a bit"), (&cy, " higher ")]
    {
        student.put(VOTE, json!({ "words": words })).ok();
    }
    let votes = || room.teacher.get("/api/class").ok()["votes"].clone();
    let answers = json!([["higher", 2], ["a bit", 1]]);
    assert_eq!(votes(), json!([{ "prediction": "lessons/3-turtle-jump/1", "answers": answers }]));

    ana.put(VOTE, json!({ "words": "x".repeat(101) })).refused(413);
    ana.put("/api/votes/ben-is-silly/1", json!({ "words": "yes" })).refused(404);
    room.teacher.delete(VOTE).ok();
    assert_eq!(votes(), json!([]));
}
