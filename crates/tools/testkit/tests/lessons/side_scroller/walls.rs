//! No keys, at any settings that are allowed, put the player inside a wall.

use super::{maps, replay, room, trace_of};
use common::{Random, RngExt};
use rand::SeedableRng;
use testkit::{Folder, Row, run};

const RUNS: u64 = 40;
const FRAMES: usize = 1500;
/// The frame of `side_both_levels.toml` in which the second level starts.
const SECOND_LEVEL: usize = 493;

/// The name, least and greatest value of each setting, as `--help` gives them.
fn ranges(program: &str) -> Vec<(String, f64, f64)> {
    let help = run(program, &Folder::new(), "--help").success().stdout;
    let lines = help.split("Settings:\n").nth(1).unwrap().lines();
    let range = |line: &str| {
        let name = line.trim().split('=').next().unwrap();
        let words: Vec<_> = line.rsplit('(').next().unwrap().split([' ', ')']).collect();
        (name.to_string(), words[0].parse().unwrap(), words[2].parse().unwrap())
    };
    lines.take_while(|line| !line.is_empty()).map(range).collect()
}

/// Events from `first` on. The settings change now and then, and are often at an end of their range.
fn any_events(random: &mut Random, ranges: &[(String, f64, f64)], first: usize) -> String {
    let (mut events, mut frame) = (String::new(), first);
    while frame <= FRAMES {
        let chances = [("left", 0.6), ("right", 0.6), ("space", 0.5)];
        let held = chances.into_iter().filter(|&(_, chance)| random.random_bool(chance));
        let keys: Vec<_> = held.map(|(key, _)| key).collect();
        let mut set = Vec::new();
        for (name, least, most) in ranges {
            let value = least + (most - least) * random.random_range(-0.3..1.3);
            if random.random_bool(0.05) {
                set.push(format!("{name} = {:?}", value.clamp(*least, *most)));
            }
        }
        events +=
            &format!("{{ frame = {frame}, keys = {keys:?}, set = {{ {} }} }},\n", set.join(", "));
        frame += random.random_range(1..20);
    }
    events
}

/// It compares the player with every `#`, and shares no code with the game.
fn is_in_a_wall(map: &str, feet: Row) -> bool {
    let (left, right, top) = (feet.x - 12.0, feet.x + 12.0, feet.y - 30.0);
    let meets = |from: f64, to: f64, tile: usize| {
        from < (tile + 1) as f64 * 32.0 && to > tile as f64 * 32.0
    };
    let rows = map.lines().enumerate().filter(|&(row, _)| meets(top, feet.y, row));
    let mut columns = rows.flat_map(|(_, letters)| letters.match_indices('#'));
    let width = map.lines().next().unwrap().len() as f64 * 32.0;
    left < 0.0 || right > width || columns.any(|(column, _)| meets(left, right, column))
}

/// Every frame of every run from frame `first` on. `opening` is the events before it.
fn any_play(program: &str, opening: &str, first: usize) -> Vec<Vec<Row>> {
    let ranges = ranges(program);
    let mut random = Random::seed_from_u64(1);
    let play = |_| {
        let events = any_events(&mut random, &ranges, first);
        let replay = format!("frames = {FRAMES}\nevents = [\n{opening}{events}]");
        trace_of(program, &replay).rows.split_off(first - 1)
    };
    (0..RUNS).map(play).collect()
}

#[track_caller]
fn assert_never_in_a_wall(map: &str, runs: &[Vec<Row>]) {
    for (number, rows) in runs.iter().enumerate() {
        let inside = rows.iter().find(|&&row| is_in_a_wall(map, row));
        assert_eq!(inside, None, "in run {number}");
    }
    let width = map.lines().next().unwrap().len() as f64 * 32.0;
    let furthest = runs.iter().flatten().map(|row| row.x).fold(0.0, f64::max);
    assert!(furthest > 0.9 * width, "the runs got only as far as {furthest}");
}

#[test]
fn in_the_room_short_steps_keep_the_player_out_of_walls_and_one_long_step_does_not() {
    assert_never_in_a_wall(room::ROOM, &any_play("side_4_short_steps", "", 1));
    let long_steps = any_play("side_3_walls", "", 1).concat();
    assert!(long_steps.into_iter().any(|row| is_in_a_wall(room::ROOM, row)));
}

#[test]
fn the_player_is_never_in_a_wall_of_the_first_level() {
    // This draft has no flag, so it stays in the first level to the end.
    assert_never_in_a_wall(maps::MEADOW, &any_play("side_9_sounds", "", 1));

    let mut runs = any_play("side_scroller", "", 1);
    for rows in &mut runs {
        // From here, one frame could reach the flag.
        let near_the_flag = rows.iter().position(|row| row.x > 57.0 * 32.0 - 12.0 - 240.0);
        rows.truncate(near_the_flag.map_or(FRAMES, |index| index + 1));
    }
    assert!(!runs.concat().into_iter().any(|row| is_in_a_wall(maps::MEADOW, row)));
}

#[test]
fn the_player_is_never_in_a_wall_of_the_second_level() {
    let both = replay("both_levels");
    let frame_of =
        |event: &str| event.split([' ', ',']).find_map(|word| word.parse::<usize>().ok());
    let events = both.split_inclusive('\n').filter(|line| line.starts_with("  {"));
    let opening: String = events.filter(|event| frame_of(event) <= Some(SECOND_LEVEL)).collect();
    assert_never_in_a_wall(maps::CLIFFS, &any_play("side_scroller", &opening, SECOND_LEVEL + 1));
}
