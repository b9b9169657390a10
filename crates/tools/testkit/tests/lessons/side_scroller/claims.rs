//! What the pages say about motion.

use super::{csv_of, place, replay, trace_of};
use testkit::{Trace, assert_near, play, replay_text};

const START: (f64, f64) = (80.0, 32.0);

/// The first frame on which two programs differ.
fn first_difference(old: &str, new: &str, replay: &str) -> Option<usize> {
    let (old, new) = (trace_of(old, replay), trace_of(new, replay));
    (1..=old.rows.len()).find(|&frame| old.at(frame) != new.at(frame))
}

fn scores(program: &str, replay: &str) -> Vec<u32> {
    let csv = csv_of(program, replay);
    csv.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_jump_is_higher_than_three_tiles_and_lower_than_four() {
    for program in ["side_0_seconds", "side_scroller"] {
        let trace = trace_of(program, &replay("jump"));
        assert_near(224.0 - trace.at(60).y, 115.5, 1e-9);
        assert_near(trace.at(61).vy, 0.0, 1e-9);
    }
}

#[test]
fn a_running_jump_crosses_five_tiles_with_a_tile_to_spare() {
    let trace = play("side_4_short_steps", "", 100, &[(30, "right"), (44, "right space")]);
    assert_eq!((trace.at(43).y, trace.at(86).vy > 0.0, trace.at(87).y), (224.0, true, 224.0));
    // The player may overhang each side of a gap by almost half of its width.
    assert!(trace.at(86).x - trace.at(43).x + 24.0 > 6.0 * 32.0);
}

#[test]
fn a_cast_makes_column_0_twice_as_wide_and_floor_does_not() {
    let first_fall =
        |trace: Trace| trace.rows[30..].iter().find(|row| row.y > 224.0).map(|row| row.x);
    assert_eq!(first_fall(trace_of("side_1_tiles", &replay("left"))), Some(-32.0));
    assert_eq!(first_fall(trace_of("side_2_lift", &replay("left"))), Some(-12.0));
}

#[test]
fn draft_1_walks_through_the_wall_draft_2_is_lifted_and_draft_3_stops() {
    assert_eq!(place(trace_of("side_1_tiles", &replay("wall")).last()), (528.0, 320.0));

    let lifted = trace_of("side_2_lift", &replay("wall"));
    for frame in 135..=140 {
        assert_eq!(lifted.at(frame - 1).y - lifted.at(frame).y, 32.0);
    }
    assert_eq!(lifted.last().y, 128.0);

    let stopped = trace_of("side_3_walls", &replay("wall"));
    assert!(stopped.rows[134..].iter().all(|&row| place(row) == (500.0, 320.0) && row.vx == 0.0));
}

#[test]
fn a_ceiling_ends_a_jump_and_gives_no_second_one() {
    assert_eq!(trace_of("side_2_lift", &replay("ceiling")).last().y, 224.0);
    let trace = trace_of("side_3_walls", &replay("ceiling"));
    assert_eq!((trace.at(98).y, trace.at(98).vy, trace.last().y), (286.0, 0.0, 320.0));

    let keys = [(30, "right"), (86, ""), (95, "space"), (96, ""), (99, "space")];
    assert_eq!(play("side_3_walls", "", 130, &keys), trace);
}

#[test]
fn pushing_against_a_wall_does_not_change_a_jump() {
    let heights = |keys| {
        let trace = play("side_3_walls", "", 200, &[(30, "right"), (140, keys)]);
        trace.rows.iter().map(|row| row.y).collect::<Vec<_>>()
    };
    assert_eq!(heights("right space"), heights("space"));
    assert_near(heights("right space")[160], 320.0 - 115.5, 1e-9);
}

#[test]
fn at_10_fps_one_long_step_misses_the_ledge_and_short_steps_land() {
    let missed = trace_of("side_3_walls", &replay("fall"));
    assert_eq!([4, 5, 6, 7].map(|frame| missed.at(frame).y), [212.0, 302.0, 352.0, 320.0]);
    let landed = trace_of("side_4_short_steps", &replay("fall"));
    assert!(landed.rows[4..].iter().all(|&row| place(row) == (80.0, 224.0)));
}

#[test]
fn the_first_fall_lands_on_the_ledge_at_any_gravity_and_frame_rate() {
    for fps in [5, 7, 30, 240] {
        for gravity in [100, 1800, 9000] {
            let flags = format!("--set fps={fps} --set gravity={gravity}");
            assert_eq!(place(play("side_scroller", &flags, 3 * fps, &[]).last()), (80.0, 224.0));
        }
    }
}

#[test]
fn the_camera_the_coins_the_walk_and_the_sounds_change_no_motion() {
    let keys = replay("both_levels");
    assert_eq!(first_difference("side_5_camera", "side_6_coins", &keys), None);
    assert_eq!(first_difference("side_8_pictures", "side_9_sounds", &keys), None);
    assert_eq!(first_difference("side_9_sounds", "side_scroller", &keys), Some(493));
}

#[test]
fn a_coin_counts_once_and_two_in_one_frame_count_twice() {
    let keys = [(30, "right"), (42, "right space"), (43, "right"), (100, "")];
    let scores = scores("side_6_coins", &replay_text(200, &keys));
    assert_eq!((scores[79], scores[80], scores[199]), (0, 2, 3));
}

#[test]
fn stomping_on_two_enemies_hurts_in_draft_7_and_beats_both_in_draft_8() {
    assert_eq!(place(trace_of("side_7_enemies", &replay("two_enemies")).at(142)), START);

    // It then stays where they patrolled.
    let longer = replay("two_enemies").replace("frames = 200", "frames = 1200");
    let trace = trace_of("side_8_pictures", &longer);
    assert_eq!((trace.at(142).vy, place(trace.last())), (-660.0, (560.0, 320.0)));
}

#[test]
fn an_enemy_turns_at_a_wall_and_at_a_pit_and_hurts_from_the_side() {
    // The player waits on the wall until the enemies have gone right, and then steps down.
    let keys = [(30, "right"), (42, "right space"), (43, "right"), (100, "")];
    let more = [(110, "right space"), (111, "right"), (133, ""), (400, "right"), (410, "")];
    let trace = play("side_scroller", "", 1000, &[&keys[..], &more[..]].concat());
    let hurt = trace.rows.iter().position(|&row| place(row) == START).unwrap();
    assert!((800..900).contains(&hurt), "{hurt}");
    assert_eq!(trace.rows[hurt - 1].y, 320.0);
}

#[test]
fn the_replay_finishes_both_levels_and_the_game_then_stands_still() {
    let keys = replay("both_levels");
    let (trace, scores) = (trace_of("side_scroller", &keys), scores("side_scroller", &keys));
    let starts: Vec<_> = (1..=1000).filter(|&frame| place(trace.at(frame)) == START).collect();
    assert_eq!(starts, [493]);
    assert_near(trace.at(492).x, 57.0 * 32.0 - 12.0, 4.0);
    assert_eq!((scores[491], scores[492], scores[999]), (5, 5, 18));
    assert_eq!(place(trace.at(990)), (2008.0, 256.0));
    assert!(trace.rows[990..].iter().all(|&row| row == trace.at(990)));
}
