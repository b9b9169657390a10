use crate::reference::assert_matches_reference;
use testkit::{Picture, play};

#[test]
fn every_program_moves_as_the_articles_listing_does() {
    for program in
        ["ball_1_stuck", "ball_2_no_clock", "ball_3_clock", "ball_4_one_speed", "bouncing_ball"]
    {
        assert_matches_reference(program);
    }
}

#[test]
fn the_stuck_ball_stays_and_the_next_two_leave_a_pixel_a_frame() {
    for (program, place) in
        [("ball_1_stuck", 0.0), ("ball_2_no_clock", 700.0), ("ball_3_clock", 700.0)]
    {
        let last = play(program, "", 700, &[]).last();
        assert_eq!((last.x, last.y), (place, place));
    }
}

#[test]
fn with_one_speed_the_ball_never_leaves_the_diagonal() {
    let trace = play("ball_4_one_speed", "", 3000, &[]);
    assert!(trace.rows.iter().all(|row| row.x == row.y));
    assert_eq!(trace.most(|row| row.x), 480.0 - 64.0);
}

#[test]
fn with_two_speeds_a_wall_reverses_only_the_motion_into_it() {
    let trace = play("ball_5_two_speeds", "", 3000, &[]);
    assert_eq!((trace.at(416).vx, trace.at(416).vy), (1.0, -1.0));
    assert_eq!(trace, play("ball_6_setting", "", 3000, &[]));
    assert_eq!(trace, play("bouncing_ball", "", 3000, &[]));
}

#[test]
fn the_last_draft_takes_the_setting_only_at_a_wall() {
    let trace = play("ball_6_setting", "--set speed=5", 420, &[]);
    assert_eq!((trace.at(415).x, trace.at(415).y), (415.0, 415.0));
    assert_eq!((trace.at(420).x, trace.at(420).y), (420.0, 416.0 - 4.0 * 5.0));
}

#[test]
fn a_quarter_of_the_frames_gives_a_quarter_of_the_speed() {
    for (fps, pixels) in [(200, 200.0), (50, 50.0)] {
        let after_a_second = play("bouncing_ball", &format!("--set fps={fps}"), fps, &[]).last();
        assert_eq!(after_a_second.x, pixels);
    }
}

#[test]
fn at_any_speed_the_ball_meets_all_four_walls_and_passes_none() {
    for speed in [1, 7, 20] {
        let trace = play("bouncing_ball", &format!("--set speed={speed}"), 3000, &[]);
        assert_eq!(trace.at(1).x, f64::from(speed));
        assert_eq!((trace.least(|row| row.x), trace.most(|row| row.x)), (0.0, 600.0 - 64.0));
        assert_eq!((trace.least(|row| row.y), trace.most(|row| row.y)), (0.0, 480.0 - 64.0));
    }
}

#[test]
fn the_ball_is_drawn_on_blue() {
    let picture = Picture::of("bouncing_ball", "--frames 100");
    assert_eq!(picture.size, (600, 480));
    let is_blue = |(x, y)| picture.at(x, y) == [0, 0, 255];
    assert_eq!(
        [(99, 132), (104, 132), (159, 132), (164, 132)].map(is_blue),
        [true, false, false, true]
    );
}
