//! A class that an earlier server left still opens whole.

use crate::support::{MAIN, Room, SINKING, options};
use classroom::serve::Server;
use serde_json::json;
use std::path::Path;
use testkit::{Folder, assert_has, root};

const CRATE: &str = "my_sink_to_floor";
const TOKEN: &str = "4QGJBKN4FGXMQXHNRS2NPCQRCT22";

fn copy_of(format: &str) -> Folder {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(format);
    let folder = Folder::new();
    for entry in walkdir::WalkDir::new(&stored).into_iter().flatten() {
        if let Ok(bytes) = std::fs::read(entry.path()) {
            folder.write(&course::files::relative(entry.path(), &stored), bytes);
        }
    }
    folder
}

#[test]
fn format_1_has_its_codes_work_versions_results_and_votes() {
    let room = Room::open(copy_of("format-1"), None);
    assert_eq!((&*room.code, &*room.teacher.token), ("V966K9", "2P3XFGQCGCW66HPWM8CWNQXFK8XB"));
    let class = room.teacher.get("/api/class").ok();
    assert_eq!(class["open"], false);
    assert_eq!(class["votes"][0]["answers"], json!([["higher", 2]]));
    let stuck = &room.row("CON")["progress"]["sink_to_floor"];
    assert_eq!((&stuck["state"], &stuck["since"]), (&json!("fail"), &json!(1798521127)));

    assert_eq!(room.resume(&json!("Z2GGM86N")).get("/api/me").ok()["name"], "王玥");
    let student = room.with_token(TOKEN);
    assert_eq!(student.get("/api/me").ok()["name"], "王玥");
    assert_has(student.read(CRATE)["files"][MAIN].as_str().unwrap(), &[SINKING]);
    assert_eq!(student.check(CRATE, "sink_to_floor")["result"], "pass");

    let first = student.get(&format!("/api/crates/{CRATE}/versions/1")).ok();
    assert_eq!(student.save(CRATE, first["files"].clone()).ok()["version"], 3);
    assert_eq!(student.check(CRATE, "sink_to_floor")["result"], "fail");
}

#[test]
fn format_1_keeps_its_passes_and_its_token_can_be_ended() {
    let room = Room::open(copy_of("format-1"), None);
    assert!(
        room.folder.has("class/王玥/passed.sink_to_floor")
            && !room.folder.has("class/CON_/passed.sink_to_floor")
    );
    let student = room.with_token(TOKEN);
    student.write_line(CRATE, "}");
    student.post("/api/sign-out", json!({})).ok();

    let room = Room::open(room.stop(), None);
    room.with_token(TOKEN).get("/api/me").refused(401);
    assert_has(&room.teacher.get("/api/class/marks.csv").text(), &["\n王玥,1,"]);
    assert_eq!(room.row("王玥")["progress"]["sink_to_floor"]["since"], 1798521126);
    assert_eq!(room.folder.taken_by_git(), [""; 0]);
}

#[test]
fn a_later_format_is_refused_and_left_alone() {
    let (folder, record) = (Folder::new(), r#"{ "format": 99 }"#);
    folder.write("class/.classroom/class.json", record);
    let error = Server::open(root(), &options(&folder, None)).err().unwrap();
    assert_has(&format!("{error:#}"), &["class.json", "a later version"]);
    assert_eq!(folder.read("class/.classroom/class.json"), record);
}
