//! Who may do what.

use crate::support::{MAIN, Room};
use classroom::limits;
use serde_json::json;
use testkit::{Folder, assert_has};

#[test]
fn a_student_cannot_reach_anothers_work_or_the_board() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    ana.create("game");
    let (module, id) = (ana.build("game")["module"].as_str().unwrap().to_string(), room.id("Ana"));
    ben.get("/api/crates/game").refused(404);
    ben.get("/api/crates/..%2FAna%2Fgame").refused(404);
    ben.get(&module).refused(404);

    let teachers = format!(
        "GET /api/crates/game?student={id},GET {module}?student={id},GET /api/class,\
         PUT /api/class,GET /api/class/marks.csv,GET /api/class/marks.xlsx,\
         PUT /api/students/{id},DELETE /api/students/{id},DELETE /api/votes/index/1"
    );
    for (method, path) in teachers.split(',').filter_map(|route| route.split_once(' ')) {
        ben.send(method, path, &[], b"{}").refused(403);
    }
    for token in ["", &id, &room.code] {
        room.with_token(token).get("/api/class").refused(401);
    }

    assert_eq!(room.teacher.get(&format!("/api/crates/game?student={id}")).ok(), ana.read("game"));
    let edit = json!({ "version": 1, "files": { MAIN: "" } });
    room.teacher.put(&format!("/api/crates/game?student={id}"), edit).refused(403);
}

#[test]
fn only_the_site_and_the_pages_are_served() {
    let folder = Folder::new();
    folder.write("site/lessons/one.html", "<body>One</body>");
    let room = Room::open(folder, None);
    let anybody = room.with_token("");
    assert_eq!(anybody.get("/lessons/one.html").text(), "<body>One</body>");
    assert_has(&anybody.get("/classroom/player.html").head, &["policy: sandbox allow-scripts"]);
    assert_eq!(anybody.get("/classroom/edit/main.js").status, 200);
    assert_eq!(anybody.get("/teacher/WRONG").status, 403);
    for path in [
        "/../class/.classroom/class.json",
        "/%2e%2e/class/.classroom/class.json",
        "/classroom/../lib.rs",
    ] {
        assert_eq!(anybody.get(path).status, 404, "{path}");
    }
    anybody.get("/api/nothing").refused(404);
    anybody.get("/api/join").refused(405);
}

#[test]
fn an_address_without_its_last_slash_stays_in_a_proxys_folder() {
    let folder = Folder::new();
    folder.write("site/zh/lessons/index.html", "<body>One</body>");
    let room = Room::open(folder, Some("https://school.example/games"));
    for (path, place) in [("/zh", "./zh/"), ("/zh/lessons", "./lessons/"), ("/join", "./join/")] {
        let answer = room.with_token("").get(path);
        assert_eq!(answer.status, 307);
        assert_has(&answer.head, &[&format!("location: {place}\r\n")]);
    }
}

#[test]
fn other_websites_are_refused_and_a_proxy_is_not() {
    let room = Room::open(Folder::new(), Some("https://games.school.example/rust/"));
    let call = |headers: &[(&str, &str)]| room.teacher.send("GET", "/api/class", headers, b"");
    let proxy = ("Origin", "https://games.school.example");
    for headers in [
        &[("Host", "192.0.2.7:8000"), ("Origin", "http://192.0.2.7:8000")][..],
        &[("Host", "[::1]:8000")],
        &[("Host", "Teachers-Laptop.local")],
        &[("Host", "games.school.example"), proxy],
        &[proxy],
        &[("Origin", "https://another.school.example"), ("Sec-Fetch-Site", "same-origin")],
    ] {
        assert_eq!(call(headers).ok()["addresses"], json!(["https://games.school.example/rust"]));
    }
    for headers in [
        &[("Host", "other.example")][..],
        &[("Host", "127.0.0.1.other.example")],
        &[
            ("Host", "other.example"),
            ("Origin", "http://other.example"),
            ("Sec-Fetch-Site", "same-origin"),
        ],
        &[("Origin", "https://other.example"), ("Sec-Fetch-Site", "cross-site")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Origin", "null")],
    ] {
        call(headers).refused(403);
    }
}

#[test]
fn the_teachers_key_does_not_work_through_a_proxy_that_was_not_named() {
    let (room, from_afar) = (Room::new(), [("X-Forwarded-For", "192.0.2.7")]);
    assert_has(&room.teacher.send("GET", "/api/class", &from_afar, b"").refused(403), &["--url"]);
    let page = format!("/teacher/{}", room.teacher.token);
    assert_eq!(room.teacher.send("GET", &page, &from_afar, b"").status, 403);
    assert_eq!(room.teacher.get(&page).status, 200);
    room.join("Ana").send("GET", "/api/me", &from_afar, b"").ok();
}

#[test]
fn one_students_flood_is_refused_and_nobody_elses_request() {
    let room = Room::new();
    let (ana, ben) = (room.join("Ana"), room.join("Ben"));
    let allowed = (0..5000).take_while(|_| ana.get("/api/crates/none").status != 429).count();
    assert!((limits::BURST_OF_REQUESTS as usize..5000).contains(&allowed), "{allowed}");
    ben.create("game");
}
