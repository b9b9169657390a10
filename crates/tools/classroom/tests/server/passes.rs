//! A pass is kept, and a verdict follows what made it.

use crate::support::{MAIN, Room, SINKING};
use serde_json::json;
use testkit::{assert_has, wait_for};

const CRATE: &str = "my_sink_to_floor";
const KEPT: &str = "passed.sink_to_floor";

#[test]
fn a_pass_outlasts_later_edits_and_a_restart_and_its_version_can_be_opened() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    let original = ana.create(CRATE)["files"].clone();
    ana.write_line(CRATE, SINKING);
    let passing = ana.read(CRATE)["files"].clone();
    ana.check(CRATE, "sink_to_floor");
    ana.save(CRATE, original).ok();
    assert_eq!(ana.check(CRATE, "sink_to_floor")["result"], "fail");

    // Ben never presses Check.
    ben.create(CRATE);
    ben.write_line(CRATE, SINKING);
    ben.build(CRATE);
    wait_for("Ben's pass", || {
        (room.row("Ben")["results"]["sink_to_floor"] == "pass").then_some(())
    });
    ben.write_line(CRATE, "}");

    let room = Room::open(room.stop(), None);
    let [by_mark, by_the_server] = room.marks_both_ways();
    assert_eq!(by_mark, by_the_server);
    for name in ["Ana", "Ben"] {
        assert!(by_mark.iter().any(|row| row.starts_with(&format!("{name},1,"))), "{by_mark:?}");
        let row = room.row(name);
        let progress = &row["progress"]["sink_to_floor"];
        assert_eq!(
            json!([progress["state"], progress["crate"], row["crates"]]),
            json!(["pass", KEPT, [CRATE]])
        );
    }

    let ana = room.with_token(&ana.token);
    assert_eq!(ana.get("/api/me").ok()["passes"], json!({ "sink_to_floor": KEPT }));
    assert_eq!(ana.read(KEPT)["files"], passing);
    let for_the_teacher = format!("/api/crates/{KEPT}?student={}", room.id("Ana"));
    assert_eq!(room.teacher.get(&for_the_teacher).ok()["files"], passing);
    ana.save(KEPT, json!({ MAIN: "" })).refused(403);
    ana.post("/api/crates", json!({ "name": "passed.slide_in", "from": "warm_up" })).refused(400);
}

#[test]
fn a_version_that_is_checked_on_one_exercise_is_kept_for_all_that_it_passes() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create(CRATE);
    ana.write_line(CRATE, SINKING);
    let both = ana.read(CRATE)["files"][MAIN].as_str().unwrap().replace("step = 2", "step = 5");
    ana.save(CRATE, json!({ MAIN: both })).ok();
    ana.check(CRATE, "sink_to_floor");
    ana.write_line(CRATE, "}");
    assert_has(&room.teacher.get("/api/class/marks.csv").text(), &["Ana,2,"]);
    assert_eq!(ana.read("passed.faster_square")["files"][MAIN], both);
}

#[test]
fn a_crate_is_marked_again_when_its_content_changes_and_not_when_its_date_does() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create(CRATE);
    ana.write_line(CRATE, "self.y += 9;");
    room.teacher.get("/api/class/marks.csv");
    // A verdict that no marking would give shows whether the crate is marked again.
    let (folder, marks) = (room.stop(), format!("class/Ana/{CRATE}/.classroom/marks.json"));
    folder.write(&marks, folder.read(&marks).replace("\"fail\"", "\"hangs\""));
    let main = format!("class/Ana/{CRATE}/{MAIN}");
    let path = folder.write(&main, folder.read(&main));

    let room = Room::open(folder, None);
    assert_has(&room.teacher.get("/api/class/marks.csv").text(), &[",hangs,"]);
    let date = path.metadata().unwrap().modified().unwrap();
    room.folder.write(&main, room.folder.read(&main).replacen("//! ", "//!!", 1));
    std::fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    assert_has(&room.teacher.get("/api/class/marks.csv").text(), &[",fail,"]);
}
