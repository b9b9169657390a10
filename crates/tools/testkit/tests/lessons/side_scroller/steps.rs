//! The way from `jumpy_part4` to the whole game, as `cargo course` shows it.

use super::maps;
use testkit::{Run, assert_has, binary, in_english, programs, root};

fn course(words: &str) -> String {
    let mut command = in_english(binary("course"));
    command.args(words.split(' ')).current_dir(root()).env("NO_COLOR", "1");
    Run::from(command.output().unwrap()).success().stdout
}

#[test]
fn the_chapter_is_optional_and_starts_from_jumpy() {
    assert_has(&course("list"), &["An optional chapter, after jumpy_part4\n  side_0_seconds"]);
    for program in ["side_0_seconds", "side_scroller"] {
        let diff = course(&format!("diff {program}"));
        assert_eq!(diff, course(&format!("diff jumpy_part4 {program}")));
    }
    assert_eq!(course("diff side_1_tiles"), course("diff side_0_seconds side_1_tiles"));
}

#[test]
fn no_step_adds_over_80_lines() {
    let mut steps = programs();
    steps.retain(|name| name == "jumpy_part4" || name.starts_with("side_"));
    assert_eq!(steps.len(), 12);
    for pair in steps.windows(2) {
        let diff = course(&format!("diff {} {}", pair[0], pair[1]));
        let added = diff.matches("\n+").count() - diff.matches("\n+++ ").count();
        assert!((1..=80).contains(&added), "{} adds {added} lines", pair[1]);
    }
}

#[test]
fn each_map_fills_the_window_and_has_one_flag() {
    for map in maps::ALL {
        let widths: Vec<_> = map.lines().map(str::len).collect();
        assert_eq!(widths, [widths[0]; 12]);
        assert_eq!(map.matches(maps::FLAG).count(), 1);
    }
}
