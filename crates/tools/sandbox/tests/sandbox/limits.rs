//! Nothing takes more than its time and its memory.

use crate::support::{complaint, game, open, play};
use std::time::Duration;
use testkit::assert_has;

#[test]
fn the_compiler_is_stopped_at_its_limits() {
    let mut sandbox = open();
    let endless = game("const A: () = loop {};", "A");
    assert_has(&complaint(&sandbox, &endless), &["constant evaluation is taking a long time"]);
    let deep = game(&format!("const A: i32 = {}1{};", "(".repeat(9999), ")".repeat(9999)), "");
    assert_has(&complaint(&sandbox, &deep), &["src/main.rs"]);

    sandbox.limits.megabytes = 300;
    let huge = game("static A: [u8; 900_000_000] = [1; 900_000_000];", "self.0 = A[7] as f64;");
    assert_has(&complaint(&sandbox, &huge), &["more than 300 MB"]);
    sandbox.limits.time = Duration::ZERO;
    assert_has(&complaint(&sandbox, &huge), &["more than 0 seconds"]);
}

#[test]
fn a_game_is_stopped_at_its_limits() {
    let sandbox = open();
    let deeper = "fn deeper(n: f64) -> f64 { deeper(n + 1.0) + 1.0 }";
    for (update, words) in [
        ("loop {}", "hung"),
        ("loop { println!(\"again\"); }", "hung"),
        ("self.0 = vec![1u8; 200_000_000].len() as f64;", "more than 128 MB"),
        ("self.0 = deeper(0.0);", "calls itself"),
        ("std::process::exit(0)", "`exit`"),
    ] {
        assert_has(&play(&sandbox, &game(deeper, update)), &[words]);
    }
    let busy = "for n in 0..100_000 { self.0 += n as f64; }";
    assert_eq!(play(&sandbox, &game("", busy)), "ended");
}
