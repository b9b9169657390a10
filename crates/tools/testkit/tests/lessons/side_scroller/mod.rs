//! The side-scroller and its drafts, tested from the outside: by their traces and their pictures.

#[path = "../../../../../side_scroller/src/maps.rs"]
#[expect(dead_code, reason = "the tests read only the maps")]
mod maps;
#[path = "../../../../../side_scroller/examples/side_4_short_steps/maps.rs"]
#[expect(dead_code, reason = "the tests read only the map")]
mod room;

mod claims;
mod pictures;
mod steps;
mod walls;

use testkit::{Folder, Row, Trace, root, run};

/// A replay that the pages use.
fn replay(name: &str) -> String {
    std::fs::read_to_string(root().join(format!("docs/replays/side_{name}.toml"))).unwrap()
}

fn csv_of(program: &str, replay: &str) -> String {
    let folder = Folder::new();
    folder.write("keys.toml", replay);
    run(program, &folder, "--headless --replay keys.toml --trace -").success().stdout
}

fn trace_of(program: &str, replay: &str) -> Trace {
    Trace::parse(&csv_of(program, replay))
}

fn place(row: Row) -> (f64, f64) {
    (row.x, row.y)
}
