//! What students write is not refused, and their mistakes get the compiler's own words.

use crate::support::{complaint, game, open, play, with};
use testkit::assert_has;

#[test]
fn modules_macros_printing_and_tests_work() {
    let items = r#"
        #![allow(dead_code)]
        #![doc = include_str!("../README.md")]
        mod enemies; mod settings;
        extern crate std as standard;
        use std::collections::HashMap;
        macro_rules! list { ($($x:expr),*) => {{ let mut all = Vec::new(); $(all.push($x);)* all }} }
        macro_rules! record { ($(#[$meta:meta])* $name:ident) => { $(#[$meta])* struct $name; } }
        record!(#[derive(Debug, Clone)] Coin);
        /// Not `unsafe`, and no include_str!("/x").
        #[cfg_attr(test, derive(Debug))] #[repr(u8)] enum Kind { Plain }
        #[cfg(test)] mod tests { #[test] #[should_panic] fn path() { assert!(false) } }"#;
    let update = r#"
        let (path, env, include, link) = (1, 2, 3, 4);
        println!("{path} {env} {include} {}", include); eprintln!(); print!("unsafe");
        assert_eq!(format!("{include}"), "3");
        assert_eq!(dbg!(link + 1), 5);
        let map: HashMap<_, _> = list![1, 2].into_iter().zip(vec![path, env]).collect();
        assert_eq!(map[&2] + enemies::bat::WINGS + settings::ONE, 5);"#;
    let mut files = with(game(items, update), "README.md", "A game");
    files = with(files, "src/enemies/mod.rs", "pub mod bat;");
    files = with(files, "src/enemies/bat.rs", "pub const WINGS: i32 = 2;");
    files = with(
        files,
        "src/Settings.rs",
        b"\xef\xbb\xbf// \xe4\xb8\xad\r\npub const ONE: i32 = 1;\r\n",
    );
    files = with(files, "src/old copy.rs", "unsafe {");
    assert_eq!(play(&open(), &files), "ended");
}

#[test]
fn a_game_has_its_own_files_and_the_courses() {
    let items = r#"
        macro_rules! asset { ($name:literal) => {
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $name))
        } }
        macro_rules! picture { ($name:expr) => { common::Image::png(asset!("ball.png")).faded($name) } }
        macro_rules! level { ($name:expr) => { include_str!(concat!("levels/", $name, ".txt")) } }
        const BALL: common::Image = picture!(0.5);
        const OWN: [u8; 3] = *std::include_bytes!("../assets/英雄.png");"#;
    let update = r#"
        assert_eq!((&OWN, level!("one")), (b"abc", "=\"="));
        assert_eq!(concat!(include_str!("Levels\\one.txt"), "!"), "=\"=!");
        assert!(asset!("ball.png") == include_bytes!("../../../assets/ball.png"));
        assert!(asset!("jump.wav").starts_with(b"RIFF"));
        let _ = vec![BALL, common::Image::png(include_bytes!("../assets/英雄.png",))];"#;
    let files = with(game(items, update), "assets/英雄.png", "abc");
    assert_eq!(play(&open(), &with(files, "src/levels/one.txt", "=\"=")), "ended");
}

#[test]
fn a_crate_may_have_a_library() {
    let manifest = "[package]\nname = 'my-game'\nedition = '2021'\n[dependencies]\ncommon = '1'";
    let files = with(game("", "assert_eq!(my_game::two(), 2);"), "Cargo.toml", manifest);
    let files = with(files, "src/lib.rs", "pub fn two() -> i32 { dbg!(2) }");
    assert_eq!(play(&open(), &files), "ended");
}

#[test]
fn a_mistake_is_shown_as_it_was_written() {
    let sandbox = open();
    for (items, words) in [
        ("fn open() {", &["unclosed delimiter", "src/main.rs"][..]),
        ("const A: i32 = 1；", &["unknown start of token", "src/main.rs:1:17"]),
        ("mod absent;", &["E0583", "absent"]),
        (
            "const A: i32 = include_bytes!(\"main.rs\");",
            &["E0308", "= include_bytes!(\"main.rs\")"],
        ),
        (
            "const A: &[u8] = include_bytes!(\"hero.png\");",
            &["src/main.rs:1", "no file `hero.png`"],
        ),
        ("fn say() { println!(\"{}\", absent); }", &["E0425", "src/main.rs:1:27"]),
    ] {
        assert_has(&complaint(&sandbox, &game(items, "")), words);
    }
}

#[test]
fn a_refusal_names_the_file_the_line_and_what_to_do() {
    let sandbox = open();
    let manifest = "[package]\nedition = '2024'\n[dependencies]\ncommon = '1'\nrand = '1'";
    for (path, text, words) in [
        ("src/extra.rs", "\nfn f() { unsafe {} }", ["src/extra.rs:2", "`unsafe`", "remove it"]),
        ("src/extra.rs", "\n\nextern \"C\" fn f() {}", ["src/extra.rs:3", "`extern`", "Remove"]),
        ("src/extra.rs", "fn f() { Instant::now(); }", ["src/extra.rs:1", "clock", "`frame.dt`"]),
        ("Cargo.toml", manifest, ["Cargo.toml:5", "dependency", "Remove `rand`"]),
        ("Cargo.toml", "[package]\nbuild = 'b.rs'", ["Cargo.toml:2", "`build`", "Remove"]),
        ("build.rs", "fn main() {}", ["build.rs:1", "build script", "Remove"]),
    ] {
        let refusal = sandbox.refusal(&with(game("mod extra; use rand::Rng;", ""), path, text));
        assert_has(&refusal.expect(text).to_string(), &words);
    }
}
