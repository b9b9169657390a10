//! Compares a program with the article's own listing. `README.md` says how the traces were made.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use testkit::{Trace, play_text};

/// Plays each replay in the folder named after the program, and compares the trace beside it.
pub fn assert_matches_reference(program: &str) {
    assert_traces_match(program, |replay| play_text(program, "", replay));
}

/// The same, for any way to play a replay's text.
pub fn assert_traces_match(program: &str, play: impl Fn(&str) -> Trace + Sync) {
    let files = fs::read_dir(Path::new("tests/lessons/reference").join(program)).unwrap();
    let replays = files.map(|file| file.unwrap().path());
    let replays: Vec<_> = replays.filter(|path| path.extension().unwrap() == "toml").collect();
    assert!(!replays.is_empty());
    let traces: Vec<_> = std::thread::scope(|scope| {
        let play = &play;
        let play = move |replay| play(&fs::read_to_string(replay).unwrap());
        let runs: Vec<_> = replays.iter().map(|replay| scope.spawn(move || play(replay))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    for (replay, actual) in replays.iter().zip(traces) {
        let expected = fs::read_to_string(replay.with_extension("csv")).unwrap();
        assert_eq!(actual.rows.len() + 1, expected.lines().count(), "{replay:?}");
        let header = expected.lines().next().unwrap();
        for (row, line) in actual.rows.iter().zip(expected.lines().skip(1)) {
            let ours = BTreeMap::from([("x", row.x), ("y", row.y), ("vx", row.vx), ("vy", row.vy)]);
            for (name, cell) in header.split(',').zip(line.split(',')).skip(1) {
                let same = (cell.parse::<f64>().unwrap() - ours[name]).abs() < 1e-6;
                assert!(same, "{replay:?}: the listing gives {line}, and the program {row:?}");
            }
        }
    }
}
