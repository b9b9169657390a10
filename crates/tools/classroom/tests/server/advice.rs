//! What the sandbox says of a mistake is what `check` says, and is about the student's own lines.

use crate::support::{MAIN, Room};
use serde_json::json;
use testkit::assert_has;

#[test]
fn a_message_has_the_line_of_the_mistake_and_nothing_that_the_sandbox_added() {
    let room = Room::new();
    let ana = room.join("Ana");
    let original = ana.create("game")["files"][MAIN].as_str().unwrap().to_string();
    for (line, advice) in [("# down", "`//`"), ("if self.y < 9 { self.y += 1;", "must close")] {
        ana.write_line("game", &format!("        {line}"));
        let first = &ana.build("game")["messages"][0];
        assert_has(first["advice"].as_str().unwrap(), &[advice]);
        assert_eq!(first["line"], 26, "{first}");
    }

    let endings =
        ["fn", "const A: i32 = 1", "use common::{Body as B}", "/// Last", "#[derive(Clone)]"];
    let without_imports = "fn main() { let _ = (Rect::new(0, 0, 1, 1), HashMap::new()); }".into();
    for text in endings.map(|end| format!("{original}{end}\n")).into_iter().chain([without_imports])
    {
        ana.save("game", json!({ MAIN: text })).ok();
        let build = ana.build("game");
        assert_eq!(build["ok"], false, "{text}");
        assert!(!build.to_string().contains("allow(unused)"), "{build}");
    }

    ana.save("game", json!({ MAIN: format!("{original}mod player;"), "src/playr.rs": "" })).ok();
    assert_has(&ana.build("game")["messages"][0].to_string(), &["is `src/playr.rs`"]);
}
