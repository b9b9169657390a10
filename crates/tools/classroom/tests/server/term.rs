//! The teacher's week: today's work, the list of students, comments and the gallery.

use crate::support::{MAIN, Room, SINKING};
use serde_json::json;
use testkit::assert_has;

const CRATE: &str = "my_sink_to_floor";

#[test]
fn todays_work_and_the_classs_name_outlast_a_restart() {
    let room = Room::new();
    let ana = room.join("Ana");
    let periods = room.teacher.get("/api/class/periods").ok();
    assert_has(&periods[0].to_string(), &["faster_square"]);
    let set = |names| room.teacher.put("/api/class/today", json!({ "exercises": names }));
    set(json!(["sink_to_floor", "Slide-In", "slide_in"])).ok();
    assert_has(&set(json!(["faster_square", "flying"])).refused(400), &["flying"]);
    ana.put("/api/class/today", json!({ "exercises": [] })).refused(403);
    room.teacher.put("/api/class", json!({ "name": "7年级 \"B\"" })).ok();

    let room = Room::open(room.stop(), None);
    let me = room.with_token(&ana.token).get("/api/me").ok();
    assert_eq!(me["today"], json!(["sink_to_floor", "slide_in"]));
    let head = room.teacher.get("/api/class/marks.csv").head;
    assert_has(&head, &["''7%E5%B9%B4%E7%BA%A7%20%22B%22-marks.csv"]);
}

#[test]
fn a_board_that_has_not_changed_is_not_sent_again() {
    let room = Room::new();
    let head = room.teacher.get("/api/class").head;
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let ask = || room.teacher.send("GET", "/api/class", &[("If-None-Match", tag)], b"");
    assert_eq!((ask().status, ask().body.len()), (304, 0));
    room.join("Ana");
    assert_eq!(ask().ok()["students"][0]["name"], "Ana");
}

#[test]
fn a_merge_keeps_both_versions_of_a_crate_the_pass_and_both_ways_in() {
    let room = Room::new();
    let (old, new) = (room.join("Ana"), room.join("Ana 2"));
    for (student, line) in [(&old, SINKING), (&new, "self.y += 9;")] {
        student.create(CRATE);
        student.write_line(CRATE, line);
        student.check(CRATE, "sink_to_floor");
    }
    let (code, route) = (room.row("Ana")["personal_code"].clone(), room.id("Ana"));
    let merge =
        |into| room.teacher.post(&format!("/api/students/{route}/merge"), json!({ "into": into }));
    merge(room.id("Ana")).refused(400);
    merge(room.id("Ana 2")).ok();

    let room = Room::open(room.stop(), None);
    assert!(room.row("Ana").is_null());
    assert_eq!(room.row("Ana 2")["results"]["sink_to_floor"], "pass");
    for student in [room.resume(&code), room.with_token(&old.token), room.with_token(&new.token)] {
        assert_has(student.read(CRATE)["files"][MAIN].as_str().unwrap(), &["+= 9"]);
        assert_has(student.read("my_sink_to_floor_2")["files"][MAIN].as_str().unwrap(), &[SINKING]);
    }
    let [by_mark, by_the_server] = room.marks_both_ways();
    assert_eq!(by_mark, by_the_server);
}

#[test]
fn a_new_code_ends_the_old_one_and_its_tokens_and_everybody_can_be_signed_out() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    let old = json!({ "personal_code": room.row("Ana")["personal_code"] });
    let new = room.teacher.post(&format!("/api/students/{}/code", room.id("Ana")), json!({})).ok();
    ana.get("/api/me").refused(401);
    ana.post("/api/resume", old).refused(403);
    ben.get("/api/me").ok();

    room.teacher.post("/api/class/sign-out", json!({})).ok();
    let room = Room::open(room.stop(), None);
    room.with_token(&ben.token).get("/api/me").refused(401);
    assert_eq!(room.resume(&new["personal_code"]).get("/api/me").ok()["name"], "Ana");
}

#[test]
fn a_comment_reaches_its_student_and_the_marks_as_text() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    ana.create("game");
    let route = format!("/api/students/{}/comments/game", room.id("Ana"));
    let comment = json!({ "text": "Good, \"very\"\n好", "mark": "=1+1" });
    ana.put(&route, comment.clone()).refused(403);
    room.teacher.put(&route, json!({ "text": "x".repeat(2001) })).refused(413);
    room.teacher.put(&route, comment.clone()).ok();

    assert_eq!(ana.get("/api/me").ok()["comments"], json!({ "game": comment }));
    assert_eq!(ben.get("/api/me").ok()["comments"], json!({}));
    let marks = room.teacher.get("/api/class/marks.csv").text();
    assert_has(&marks, &["Good, \"\"very\"\" 好", "=1+1"]);
    assert!(!marks.contains(",=") && !marks.contains(",\"="), "{marks}");
    room.teacher.put(&route, json!({ "text": "" })).ok();
    assert_eq!(ana.get("/api/me").ok()["comments"], json!({}));
}

#[test]
fn the_gallery_has_a_game_as_it_was_shown_and_nothing_of_its_author() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    ana.create("anas_game");
    ana.write_line("anas_game", "}");
    let route = format!("/api/gallery/{}/anas_game", room.id("Ana"));
    let show = || room.teacher.send("PUT", &route, &[], b"");
    show().refused(400);
    ana.write_line("anas_game", "println!(\"as it was shown\"); // a comment");
    show().ok();
    ana.write_line("anas_game", "}");

    let room = Room::open(room.stop(), None);
    let ben = room.with_token(&ben.token);
    let listed = ben.get("/api/gallery").ok();
    assert!(
        !listed.to_string().to_lowercase().contains("anas_")
            && listed["games"][0]["name"].is_null()
    );
    let module = listed["games"][0]["module"].as_str().unwrap();
    let text = ben.get(module).text();
    assert!(
        text.contains("as it was shown") && !text.contains("a comment") && !text.contains("anas_")
    );
    room.with_token("").get(module).refused(401);
    ben.delete(&route).refused(403);
    room.teacher.delete(&route).ok();
    ben.get(module).refused(404);
}
