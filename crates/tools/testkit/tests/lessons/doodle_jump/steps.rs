//! The drafts from the climb to the whole game: how long each step is, and what its page says.

use testkit::{Folder, Picture, Run, Trace, assert_near, play, replay_text, root, run};

/// From `doodle_3_climb` to `doodle_jump`.
fn programs() -> Vec<String> {
    let all = testkit::programs().into_iter().filter(|name| name.starts_with("doodle_"));
    all.skip_while(|name| name != "doodle_3_climb").collect()
}

/// The lines that `cargo course diff` shows as added, without the blank ones.
fn added_lines(old: &str, new: &str) -> usize {
    let mut diff = testkit::in_english(testkit::binary("course"));
    diff.args(["diff", old, new]).current_dir(root()).env("NO_COLOR", "1");
    let text = Run::from(diff.output().unwrap()).success().stdout;
    let added = text.lines().filter(|line| !line.starts_with("+++ "));
    added.filter_map(|line| line.strip_prefix('+')).filter(|line| !line.trim().is_empty()).count()
}

fn trace_of(program: &str, replay: &str) -> Trace {
    let folder = Folder::new();
    folder.write("keys.toml", replay);
    let run = run(program, &folder, "--headless --replay keys.toml --trace -");
    Trace::parse(&run.success().stdout)
}

/// A replay that the pages use.
fn replay(name: &str) -> String {
    std::fs::read_to_string(root().join(format!("docs/replays/doodle_{name}.toml"))).unwrap()
}

/// The first frame on which two programs differ.
fn parting(old: &str, new: &str, replay: &str) -> Option<usize> {
    let (old, new) = (trace_of(old, replay), trace_of(new, replay));
    (1..=old.rows.len()).find(|&frame| old.at(frame) != new.at(frame))
}

#[test]
fn no_step_is_too_long_to_read() {
    let programs = programs();
    assert_eq!(programs.last().unwrap(), "doodle_jump");
    for pair in programs.windows(2) {
        let most = if pair[1] == "doodle_jump" { 400 } else { 110 };
        let added = added_lines(&pair[0], &pair[1]);
        assert!((1..=most).contains(&added), "{} adds {added} lines", pair[1]);
    }
}

#[test]
fn in_every_step_the_player_climbs_falls_and_starts_again() {
    let keys = [(1, "space right"), (800, ""), (900, "space")];
    for program in &programs()[2..] {
        let mut traces = (0..12).map(|seed| play(program, &format!("--seed {seed}"), 900, &keys));
        let is_whole_game = |trace: Trace| {
            let has_fallen = trace.at(899).vy > 0.0 && trace.at(898) == trace.at(899);
            trace.least(|row| row.y) < 400.0 && has_fallen && trace.last().x == 220.0
        };
        assert!(traces.any(is_whole_game), "{program}");
    }
}

#[test]
fn files_a_world_and_pictures_change_no_motion() {
    for program in ["doodle_4_files", "doodle_5_world", "doodle_6_pictures"] {
        assert_eq!(parting("doodle_3_climb", program, &replay("camera")), None, "{program}");
    }
}

#[test]
fn the_world_after_a_fall_is_a_new_one() {
    let second_game = trace_of("doodle_5_world", &replay("new_world"));
    let first_game = play("doodle_5_world", "--seed 32", 70, &[(1, "space"), (2, "")]);
    assert_eq!((first_game.last().y, second_game.last().vy), (760.0, 0.0));
    assert_near(second_game.last().y, 522.0, 0.5);
}

#[test]
fn the_hitbox_and_not_the_picture_decides_when_the_player_falls() {
    let trace = trace_of("doodle_6_pictures", &replay("edge"));
    assert_eq!((trace.at(129).x, trace.at(129).vy), (268.0, 0.0));
    assert!(trace.at(130).x == 274.0 && trace.at(130).vy > 0.0);

    // Draft 5 draws the same platform as its hitbox.
    let boxes = Picture::of("doodle_5_world", "--seed 53 --frames 1");
    let row = trace.at(129).y as usize + 50;
    let end = (0..480).rfind(|&x| boxes.at(x, row) == [255; 3]).unwrap() + 1;
    assert_eq!(268 + 20 - end, 19);
}

#[test]
fn a_jump_from_a_standstill_falls_short_of_the_top_speed_times_the_time_in_the_air() {
    assert_near(play("doodle_8_reach", "", 120, &[(1, "right")]).last().vx, 450.0, 0.01);
    let trace = trace_of("doodle_8_reach", &replay("reach"));
    assert_eq!(trace.rows.iter().filter(|row| row.y < 760.0).count(), (0.857 * 60.0) as usize);
    assert_near(trace.at(141).x - trace.at(89).x, 330.0, 0.5);
}

#[test]
fn a_press_waits_a_tenth_of_a_second_for_the_landing() {
    let jumps_again = |program, tap| {
        let keys = [(1, "space"), (2, ""), (tap, "space"), (tap + 1, "")];
        let trace = play(program, "--seed 16", 46, &keys);
        assert!(trace.at(44).vy > 0.0 && trace.at(45).vy == 0.0, "it lands at frame 45");
        trace.last().vy < 0.0
    };
    assert!(!jumps_again("doodle_8_reach", 41) && jumps_again("doodle_9_feel", 41));
    assert!(jumps_again("doodle_9_feel", 40) && !jumps_again("doodle_9_feel", 39));
}

#[test]
fn a_moving_platform_changes_the_position_and_not_the_velocity() {
    let trace = trace_of("doodle_10_platforms", &replay("ride"));
    assert_near((trace.at(149).x - trace.at(148).x) * 60.0, -55.0, 1e-6);
    assert!(trace.rows.iter().all(|row| row.vx == 0.0));
    assert_eq!(trace.at(151).x, trace.at(200).x);
}

#[test]
fn a_spring_goes_as_high_as_the_square_of_its_speed_says() {
    let trace = trace_of("doodle_11_items", &replay("spring"));
    assert_eq!(trace.at(225).vy, -1.7 * 900.0);
    let height = trace.at(225).y - trace.least(|row| row.y);
    assert_near(height / (900.0 * 900.0 / 4200.0), 2.89, 0.005);
}

#[test]
fn the_lane_lets_through_the_jump_that_a_monster_blocked() {
    assert_eq!(parting("doodle_12_monsters", "doodle_13_lane", &replay("blocked")), Some(240));
    let hurt = trace_of("doodle_12_monsters", &replay("blocked"));
    assert!(hurt.rows[240..].iter().all(|row| row.vy > 0.0));
}

#[test]
fn a_shot_goes_straight_up_at_a_steady_speed_whatever_the_player_does() {
    let flags = "--headless --replay keys.toml --screenshot a.png";
    let picture = |frames, last_keys| {
        let folder = Folder::new();
        let keys = [(1, "left"), (26, "right"), (60, last_keys)];
        folder.write("keys.toml", format!("seed = 1\n{}", replay_text(frames, &keys)));
        run("doodle_14_shots", &folder, flags).success();
        Picture::open(&folder.path.join("a.png"))
    };
    // The shot is all that differs from a run without one.
    let top_of_shot = |frames| {
        let (with, without) = (picture(frames, "right up"), picture(frames, "right"));
        let mut pixels = (0..800).flat_map(|y| (0..480).map(move |x| (x, y)));
        pixels.find(|&(x, y)| with.at(x, y) != without.at(x, y)).unwrap()
    };
    let (x, y) = top_of_shot(66);
    assert_eq!(top_of_shot(78), (x, y - 1600 * 12 / 60));
}

#[test]
fn the_screens_differ_only_at_the_late_press_and_the_stages_only_in_the_clouds() {
    assert_eq!(parting("doodle_14_shots", "doodle_15_screens", &replay("late_jump")), Some(209));
    assert_eq!(parting("doodle_15_screens", "doodle_16_stages", &replay("climb")), Some(1343));
}

#[test]
fn the_last_step_changes_no_motion() {
    for name in ["climb", "jetpack", "late_jump", "blocked"] {
        assert_eq!(parting("doodle_16_stages", "doodle_jump", &replay(name)), None, "{name}");
    }
}
