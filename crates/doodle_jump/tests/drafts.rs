use testkit::{Picture, assert_matches_reference, play};

const WHITE: [u8; 3] = [255; 3];

#[test]
fn the_counter_jump_is_192_and_a_half_pixels_in_21_frames_as_in_the_article() {
    assert_matches_reference("doodle_1_counter_jump");
    let trace = play("doodle_1_counter_jump", "", 30, &[(1, "space"), (2, "")]);
    assert_eq!(trace.least(|row| row.y), 760.0 - 192.5);
    assert_eq!((trace.at(20).y, trace.at(21).y, trace.last().y), (710.0, 760.0, 760.0));
}

/// The y of the top of each platform, from the lowest up.
fn platform_tops(program: &str, seed: u32) -> Vec<usize> {
    let picture = Picture::of(program, &format!("--frames 1 --seed {seed}"));
    assert_eq!(picture.size, (480, 800));
    let is_top = |x, y| picture.at(x, y) == WHITE && picture.at(x, y - 1) != WHITE;
    (1..800).rev().filter(|&y| (0..480).step_by(8).any(|x| is_top(x, y))).collect()
}

#[test]
fn many_random_layouts_have_a_gap_taller_than_the_jump_and_the_next_draft_has_none() {
    let jump = 900.0 * 900.0 / (2.0 * 2100.0);
    let is_blocked = |tops: &Vec<usize>| {
        [&[800], &tops[..]].concat().windows(2).any(|pair| (pair[0] - pair[1]) as f64 > jump)
    };
    let random: Vec<_> =
        (0..8).map(|seed| platform_tops("doodle_2_random_platforms", seed)).collect();
    assert_eq!(random.iter().map(Vec::len).max(), Some(10));
    assert!(random.iter().filter(|tops| is_blocked(tops)).count() >= 3);
    assert!(!(0..8).any(|seed| is_blocked(&platform_tops("doodle_3_climb", seed))));
}

#[test]
fn in_the_second_draft_the_player_lands_on_platforms() {
    let keys = [(1, "space right"), (400, "")];
    let ends =
        (0..8).map(|seed| play("doodle_2_random_platforms", &format!("--seed {seed}"), 600, &keys));
    assert!(ends.map(|trace| trace.last()).any(|row| row.vy == 0.0 && row.y < 740.0));
}

#[test]
fn in_the_third_draft_the_camera_only_goes_up_and_a_fall_ends_the_game() {
    let traces = (0..8)
        .map(|seed| play("doodle_3_climb", &format!("--seed {seed}"), 3000, &[(1, "space right")]));
    let lost: Vec<_> = traces.filter(|trace| trace.at(2900) == trace.last()).collect();
    assert!(!lost.is_empty());
    for trace in lost {
        // The window's bottom edge is half its height below the highest point.
        let fall = trace.last().y - trace.least(|row| row.y);
        assert!((400.0..440.0).contains(&fall), "{fall}");
    }
}
