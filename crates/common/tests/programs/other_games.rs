//! A recording, played in a program that did not make it.

use crate::JUMPY;
use crate::any_program::programs;
use testkit::{Folder, assert_has, run};

const KEYS: &str = "seed = 0\nframes = 60\nevents = [{ frame = 30, keys = ['space', 'left'] }]";

/// The programs of one game have a word of their names in common.
fn game_of(program: &str) -> &str {
    match program {
        "bouncing_ball" => "ball",
        "springs" => "spring",
        _ => program.split('_').next().unwrap(),
    }
}

#[test]
fn two_programs_of_the_course_share_settings_only_if_they_are_one_game() {
    let (folder, all) = (Folder::new(), Vec::from_iter(programs()));
    let firsts =
        all.iter().filter(|it| all.iter().find(|other| game_of(other) == game_of(it)) == Some(it));
    let firsts = Vec::from_iter(firsts);
    for from in &all {
        run(from, &folder, "--headless --frames 1 --set fps=33 --record a.toml").success();
        // The first program stands for its game, once every other is known to share with it.
        for to in firsts.iter().filter(|to| firsts.contains(&from) || game_of(to) == game_of(from))
        {
            let said = run(to, &folder, "--headless --replay a.toml --record b.toml").success();
            let is_one_game = game_of(from) == game_of(to);
            assert_eq!(folder.read("b.toml").contains("fps = 33"), is_one_game, "{from} in {to}");
            assert_eq!(said.stderr.contains("another game"), !is_one_game, "{from} in {to}");
        }
    }
}

#[test]
fn the_turtles_recording_gives_jumpy_its_keys_and_nothing_else() {
    let folder = Folder::new();
    folder.write("keys.toml", KEYS);
    run("turtle_1_per_frame", &folder, "--headless --replay keys.toml --record a.toml").success();
    let play = |file| run(JUMPY, &folder, &format!("--headless --trace - --replay {file}"));
    let played = play("a.toml").success();
    assert_eq!(played.stdout, play("keys.toml").stdout);
    assert_has(&played.stderr, &["another game", "\"Turtle jump\"", "only its keys"]);
}

#[test]
fn a_draft_shares_a_setting_only_if_its_unit_is_the_same() {
    let folder = Folder::new();
    let flags = "--headless --frames 1 --set gravity=5 --set jump_speed=7 --record a.toml";
    run("turtle_1_per_frame", &folder, flags).success();
    let played = run("turtle_2_half_delta", &folder, "--headless --replay a.toml --record a.toml");
    assert_has(&played.success().stderr, &["left out: gravity\n"]);
    assert_has(&folder.read("a.toml"), &["gravity = 50.0, jump_speed = 7.0"]);
}

#[test]
fn a_person_may_name_the_game_by_its_title_or_by_the_program() {
    for (name, is_another) in [("jumpy!", false), (JUMPY, false), ("Orbit", true)] {
        let folder = Folder::new();
        folder.write("a.toml", format!("program = '{name}'\n{KEYS}"));
        let said = run(JUMPY, &folder, "--headless --replay a.toml").success().stderr;
        assert_eq!(said.contains("another game"), is_another, "{name}");
    }
}

#[test]
fn a_recording_that_names_no_program_gives_its_keys_where_its_values_do_not_fit() {
    let folder = Folder::new();
    folder.write("keys.toml", KEYS);
    run("turtle_jump", &folder, "--headless --replay keys.toml --record a.toml").success();
    let recorded = folder.read("a.toml");
    folder.write("a.toml", format!("format = 1\n{}", &recorded[recorded.find("seed").unwrap()..]));
    for program in ["turtle_1_per_frame", JUMPY] {
        let play = |file| run(program, &folder, &format!("--headless --trace - --replay {file}"));
        let played = play("a.toml").success();
        assert_eq!(played.stdout, play("keys.toml").stdout);
        assert_has(&played.stderr, &["only its keys"]);
    }
}
