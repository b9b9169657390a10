use crate::reference::assert_matches_reference;
use std::f64::consts::SQRT_2;
use testkit::{Picture, assert_near, play};

const DIRECTIONS: [&str; 8] =
    ["right", "left", "up", "down", "up left", "up right", "down left", "down right"];

/// The pixels moved in one second.
fn speed(program: &str, fps: usize, keys: &str) -> f64 {
    let last = play(program, &format!("--set fps={fps}"), fps, &[(1, keys)]).last();
    (last.x - 590.0).hypot(last.y - 390.0)
}

#[test]
fn without_normalising_a_diagonal_is_too_fast() {
    assert_near(speed("diagonal_1_too_fast", 90, "right"), 200.0, 1e-6);
    assert_near(speed("diagonal_1_too_fast", 90, "down right"), 200.0 * SQRT_2, 1e-6);
}

#[test]
fn whole_pixels_give_each_direction_another_speed_as_in_the_article() {
    assert_matches_reference("diagonal_2_whole_pixels");
    for (keys, step) in
        [("right", 2.0), ("left", 3.0), ("down right", SQRT_2), ("up left", 2.0 * SQRT_2)]
    {
        assert_near(speed("diagonal_2_whole_pixels", 90, keys), step * 90.0, 1e-6);
    }
    assert_eq!(speed("diagonal_2_whole_pixels", 240, "right"), 0.0);
}

#[test]
fn the_lesson_has_one_speed_in_eight_directions_at_any_rate() {
    for (fps, keys) in [5, 90, 240].into_iter().flat_map(|fps| DIRECTIONS.map(|keys| (fps, keys))) {
        assert_near(speed("diagonal_movement", fps, keys), 200.0, 1e-6);
    }
}

#[test]
fn wasd_are_the_arrows_and_up_and_right_win() {
    for (keys, same) in
        [("w a", "up left"), ("s d", "down right"), ("up down left right", "up right")]
    {
        let [one, other] = [keys, same].map(|keys| play("diagonal_movement", "", 9, &[(1, keys)]));
        assert_eq!(one, other);
    }
}

#[test]
fn the_square_stays_inside_the_window() {
    let trace = play("diagonal_movement", "", 2000, &[(1, "up left"), (600, "down right")]);
    assert_eq!((trace.least(|row| row.x), trace.least(|row| row.y)), (0.0, 0.0));
    assert_eq!((trace.last().x, trace.last().y), (1180.0, 780.0));
}

#[test]
fn a_green_square_starts_in_the_middle_of_white() {
    let picture = Picture::of("diagonal_movement", "--frames 1");
    assert_eq!((picture.size, picture.at(0, 0)), ((1200, 800), [255; 3]));
    assert_eq!(picture.find([0, 255, 0]), Some((590, 390, 20, 20)));
}
