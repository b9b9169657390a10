use crate::reference::assert_matches_reference;
use common::{Frame, Lesson, Random, RngExt, Screen, Simulation};
use testkit::{Picture, assert_near, play};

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

/// A lesson that is there only to be given a seed's random numbers.
#[derive(Clone)]
struct Seeded(Random);

impl Lesson for Seeded {
    fn new(frame: &Frame) -> Self {
        Seeded(frame.random())
    }
    fn update(&mut self, _frame: &Frame) {}
    fn draw(&self, _screen: &mut Screen) {}
}

/// The second draft's `platform_tops`, without the cost of a picture.
fn random_tops(seed: u32) -> Vec<usize> {
    let mut random = Simulation::<Seeded>::new(seed.into(), &[]).game.0;
    let corner = |_| (random.random_range(0.0..400.0), random.random_range(0.0..800.0));
    let mut tops: Vec<_> = (0..10).map(corner).map(|(_, y): (f64, f64)| y as usize).collect();
    tops.sort_by(|one, other| other.cmp(one));
    tops
}

/// From the floor to the first platform, and from each to the next.
fn gaps(tops: &[usize]) -> Vec<usize> {
    [&[800], tops].concat().windows(2).map(|pair| pair[0] - pair[1]).collect()
}

#[test]
fn about_22_random_layouts_in_100_have_a_gap_taller_than_253_pixels() {
    // Platforms that overlap look like one, so the picture may show fewer than ten.
    let seen = platform_tops("doodle_2_random_platforms", 1);
    assert!(seen.len() >= 9 && seen.iter().all(|top| random_tops(1).contains(top)));
    let is_blocked = |&seed: &u32| gaps(&random_tops(seed)).iter().any(|&gap| gap > 253);
    assert_near((0..20_000).filter(is_blocked).count() as f64 / 20_000.0, 0.22, 0.005);
}

#[test]
fn in_the_third_draft_each_step_up_is_40_to_80_percent_of_the_jump() {
    let below_the_score = |seed| {
        let tops = platform_tops("doodle_3_climb", seed).into_iter();
        tops.filter(|&top| top > 70).collect::<Vec<_>>()
    };
    let all: Vec<_> = (0..8).flat_map(|seed| gaps(&below_the_score(seed))).collect();
    assert!(all.len() >= 8 * 5 && all.iter().all(|gap| (77..=155).contains(gap)), "{all:?}");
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
