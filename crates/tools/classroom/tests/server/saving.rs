//! Work is never lost.

use crate::support::{MAIN, Room};
use classroom::limits;
use serde_json::{Map, Value, json};
use testkit::{assert_has, root};

const GAME: &str = "/api/crates/game";

fn versions(student: &crate::support::Caller) -> Vec<u64> {
    let list = student.get("/api/crates/game/versions").ok();
    list.as_array().unwrap().iter().map(|it| it["version"].as_u64().unwrap()).collect()
}

#[test]
fn a_crate_is_plain_files_and_a_stale_save_changes_nothing() {
    let room = Room::new();
    let ana = room.join("Ana");
    let made = ana.create("game");
    assert_eq!(made["files"][MAIN], room.folder.read("class/Ana/game/src/main.rs"));
    assert_has(&room.folder.read("class/Ana/game/Cargo.toml"), &[r#"from = "warm_up""#]);

    let first = json!({ MAIN: "\u{feff}// 一\r\n", "src/enemy/mod.rs": "// two" });
    let saved = ana.put(GAME, json!({ "version": made["version"], "files": first })).ok();
    ana.put(GAME, json!({ "version": made["version"], "files": { MAIN: "late" } })).refused(409);
    assert_eq!((&ana.read("game")["files"], &saved["version"]), (&first, &json!(2)));

    ana.save("game", json!({ "src/enemy/mod.rs": null })).ok();
    assert!(!room.folder.has("class/Ana/game/src/enemy/mod.rs"));
    assert_eq!(ana.get("/api/crates/game/versions/2").ok()["files"], first);
    let original = ana.get("/api/crates/game/original").ok();
    assert_eq!(original["files"], made["files"]);
    assert_has(original["changes"][MAIN].as_str().unwrap(), &["-fn main() {", "// 一"]);

    let create = |name, from| ana.post("/api/crates", json!({ "name": name, "from": from }));
    create("game", "jumpy_part4").refused(409);
    for (name, from) in [("../x", "warm_up"), ("con", "warm_up"), ("common", "warm_up")] {
        create(name, from).refused(400);
    }
    for from in ["../../docs/solutions", "sink_to_floor", "ball_0_window"] {
        create("other", from).refused(400);
    }
}

#[test]
fn only_sources_can_be_written_and_only_within_the_limits() {
    let room = Room::new();
    let ana = room.join("Ana");
    let made = ana.create("game");
    let paths = "Cargo.toml build.rs .cargo/config.toml src/../build.rs /src/a.rs src//a.rs \
        src\\..\\a.rs src/con.rs src/.a.rs src/MAIN.rs src/a.rs:b.rs src/Cargo.toml assets/a.rs";
    for path in paths.split(' ') {
        ana.save("game", json!({ MAIN: "changed", path: "" })).refused(400);
    }
    ana.save("game", json!({ MAIN: null })).refused(400);

    let many: Map<_, _> = (0..limits::FILES).map(|n| (format!("src/f{n}.rs"), "".into())).collect();
    assert_has(&ana.save("game", Value::Object(many)).refused(413), &["100 files"]);
    let long = "x".repeat(limits::TEXT_BYTES + 1);
    assert_has(&ana.save("game", json!({ MAIN: long })).refused(413), &["500 KB"]);
    ana.send("PUT", GAME, &[], &vec![b' '; limits::JSON_BYTES + 1]).refused(413);
    ana.send("PUT", GAME, &[], b"{").refused(400);
    assert_eq!(ana.read("game"), made);
}

#[test]
fn a_save_that_the_disk_refuses_leaves_every_file_as_it_was() {
    let room = Room::new();
    let ana = room.join("Ana");
    let made = ana.create("game");
    let obstacle = room.folder.write("class/Ana/game/src/zoo", "a file, where a folder must go");
    let files = json!({ MAIN: "mod zoo;", "src/zoo/mod.rs": "" });
    assert_has(&ana.save("game", files.clone()).refused(500), &["Tell your teacher"]);
    assert_eq!(ana.read("game"), made);

    std::fs::remove_file(obstacle).unwrap();
    ana.save("game", files.clone()).ok();
    assert_eq!(ana.read("game")["files"], files);
}

#[test]
fn a_save_that_was_cut_short_is_finished_at_the_next_start() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    let folder = room.stop();
    let files = json!({ MAIN: "mod a;", "src/a.rs": "// a" });
    let pending = json!({ "format": 1, "version": 2, "time": 0, "files": files });
    folder.write("class/Ana/game/.classroom/versions/pending.json", pending.to_string());
    folder.write("class/Ana/game/src/a.rs", "// a");
    folder.write("class/Ana/game/src/.unfinished-1234", "mod");
    folder.write("class/Damaged/.student.json", "{");

    let room = Room::open(folder, None);
    let read = room.with_token(&ana.token).read("game");
    assert_eq!((&read["files"], &read["version"]), (&files, &json!(2)));
    assert!(!room.folder.has("class/Ana/game/src/.unfinished-1234"));
}

#[test]
fn typing_makes_few_versions_and_what_was_run_is_one_of_them() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    for version in 1..=8 {
        let files = json!({ MAIN: format!("// {version}") });
        ana.put(GAME, json!({ "version": version, "files": files, "typing": true })).ok();
        if version == 4 {
            ana.build("game");
        }
    }
    assert_eq!(versions(&ana), [9, 5, 1]);

    for version in 9..9 + limits::VERSIONS {
        ana.put(GAME, json!({ "version": version, "files": { MAIN: format!("{version}") } })).ok();
    }
    assert_eq!(versions(&ana), Vec::from_iter((10..10 + limits::VERSIONS as u64).rev()));
}

#[test]
fn a_picture_is_added_beside_one_of_its_name_and_can_be_used() {
    let room = Room::new();
    let ana = room.join("Ana");
    ana.create("game");
    let picture = std::fs::read(root().join("assets/player.png")).unwrap();
    let upload = |name: &str, bytes| ana.send("POST", &format!("{GAME}/assets/{name}"), &[], bytes);
    assert_eq!(upload("Hero.PNG", &picture).ok()["path"], "assets/hero.png");
    let second = upload("..%2Fhero.png", &picture).ok();
    assert_eq!(second["path"], "assets/hero_2.png");
    ana.write_line("game", second["line"].as_str().unwrap());
    assert_eq!(ana.build("game")["ok"], true);

    assert_has(&upload("broken.png", &picture[..60]).refused(400), &["broken.png"]);
    let length = (limits::UPLOAD_BYTES + 1).to_string();
    ana.send("POST", &format!("{GAME}/assets/a.png"), &[("Content-Length", &length)], b"")
        .refused(413);
    ana.delete(&format!("{GAME}/assets/..%2FCargo.toml")).refused(404);
    ana.delete(&format!("{GAME}/assets/hero_2.png")).ok();
    assert_eq!(ana.read("game")["assets"], json!(["assets/hero.png"]));
    assert_eq!(ana.build("game")["ok"], false);
}
