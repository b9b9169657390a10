//! The class's folder is copied, synced and edited by hand. Only what is damaged suffers.

use crate::support::{MAIN, Room, SINKING};
use course::files;
use serde_json::{Value, json};
use testkit::assert_has;

const CRATE: &str = "my_sink_to_floor";

fn class_with_a_pass() -> (Room, String) {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create(CRATE);
    ana.write_line(CRATE, SINKING);
    ana.check(CRATE, "sink_to_floor");
    (room, ana.token)
}

fn marks_and_troubles(room: &Room) -> (String, Value) {
    let marks = room.teacher.get("/api/class/marks.csv").text();
    (marks, room.teacher.get("/api/class").ok()["troubles"].clone())
}

#[test]
fn a_copy_of_a_folder_is_no_student_and_is_dropped_or_merged() {
    let (room, token) = class_with_a_pass();
    let (class, ana) = (room.folder.path.join("class"), room.with_token(&token));
    for copy in ["Ana - Copy", "Ana (conflicted copy)"] {
        for entry in walkdir::WalkDir::new(class.join("Ana")).into_iter().flatten() {
            let path = files::relative(entry.path(), &class.join("Ana"));
            if let Ok(bytes) = std::fs::read(entry.path()) {
                room.folder.write(&format!("class/{copy}/{path}"), bytes);
            }
        }
    }
    room.folder.write(&format!("class/Ana (conflicted copy)/{CRATE}/{MAIN}"), "// from home");
    let (marks, troubles) = marks_and_troubles(&room);
    assert_eq!(marks.matches("\nAna").count(), 1, "{marks}");
    assert_has(&troubles.to_string(), &["Ana - Copy", "conflicted"]);

    let route = |n: usize| format!("/api/students/{}", troubles[n]["student"].as_str().unwrap());
    room.teacher.delete(&route(0)).ok();
    room.teacher
        .post(&format!("{}/merge", route(1)), json!({ "into": troubles[1]["copy_of"] }))
        .ok();
    assert_eq!(marks_and_troubles(&room).1, json!([]));
    assert_has(ana.read(CRATE)["files"][MAIN].as_str().unwrap(), &[SINKING]);
    assert_eq!(ana.read("my_sink_to_floor_2")["files"][MAIN], "// from home");
}

#[test]
fn a_crate_that_is_renamed_while_serving_is_followed() {
    let (room, token) = class_with_a_pass();
    let folder = room.folder.path.join("class/Ana");
    std::fs::rename(folder.join(CRATE), folder.join("renamed")).unwrap();
    assert_has(&marks_and_troubles(&room).0, &["\nAna,1,"]);
    assert_eq!(room.with_token(&token).get("/api/me").ok()["crates"], json!(["renamed"]));
}

#[test]
fn a_record_that_is_cut_costs_no_work_and_the_board_says_what_to_do() {
    let (room, token) = class_with_a_pass();
    let folder = room.stop();
    folder.write("class/Ana/.student.json", "{ \"form");
    folder.write(&format!("class/Ana/{CRATE}/.classroom/versions/pending.json"), "{ \"form");
    let room = Room::open(folder, None);
    let (marks, troubles) = marks_and_troubles(&room);
    assert_has(&marks, &["\nAna,1,"]);
    assert_has(&troubles.to_string(), &["Give them a new code", "save again"]);

    room.with_token(&token).write_line(CRATE, "// saved");
    let new = room.teacher.post(&format!("/api/students/{}/code", room.id("Ana")), json!({})).ok();
    assert_eq!(marks_and_troubles(&room).1, json!([]));
    let versions =
        room.resume(&new["personal_code"]).get(&format!("/api/crates/{CRATE}/versions")).ok();
    assert_eq!(versions[1]["passed"], json!(["sink_to_floor"]));
}
