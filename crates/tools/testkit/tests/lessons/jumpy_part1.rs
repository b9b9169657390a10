use testkit::{Picture, play};

#[test]
fn a_key_moves_the_player_five_pixels_a_frame_and_right_wins() {
    let trace = play("jumpy_part1", "", 30, &[(1, "left"), (11, "left right"), (16, "")]);
    assert_eq!([10, 15, 30].map(|frame| trace.at(frame).x), [110.0, 135.0, 135.0]);
    assert_eq!(trace.last().y, 240.0);
}

#[test]
fn a_player_who_is_out_of_sight_comes_in_on_the_other_side() {
    let (right, left) =
        (play("jumpy_part1", "", 37, &[(1, "right")]), play("jumpy_part1", "", 37, &[(1, "left")]));
    assert_eq!((right.at(36).x, right.at(37).x), (340.0, -15.0));
    assert_eq!((left.at(36).x, left.at(37).x), (-20.0, 335.0));
}

#[test]
fn the_position_is_the_middle_of_the_yellow_players_feet() {
    let picture = Picture::of("jumpy_part1", "--frames 1");
    assert_eq!((picture.size, picture.at(0, 0)), ((320, 480), [0; 3]));
    assert_eq!(picture.find([255, 255, 0]), Some((145, 210, 30, 30)));
}

#[test]
fn half_the_frame_rate_gives_half_the_speed() {
    for (fps, pixels_a_second) in [(60, 300.0), (30, 150.0)] {
        let trace = play("jumpy_part1", &format!("--set fps={fps}"), fps / 2, &[(1, "right")]);
        assert_eq!((trace.last().x - 160.0) * 2.0, pixels_a_second);
    }
}
