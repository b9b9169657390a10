use crate::reference::assert_matches_reference;
use testkit::{Folder, Picture, Trace, Window, play, run};

const CLIMB: &str = include_str!("reference/jumpy_part4/climb.toml");
const YELLOW: [u8; 3] = [255, 255, 0];

/// The player stands on the ledge, at y = 360, from frame 11.
fn press_space_at(program: &str, flags: &str, frames: &[usize]) -> Trace {
    let keys: Vec<_> =
        frames.iter().flat_map(|&frame| [(frame, "space"), (frame + 1, "")]).collect();
    play(program, flags, 200, &keys)
}

#[test]
fn both_programs_move_as_the_articles_listings_do() {
    assert_matches_reference("jumpy_first_jump");
    assert_matches_reference("jumpy_part4");
}

#[test]
fn the_draft_jumps_in_mid_air_and_the_lesson_does_not() {
    assert_eq!(press_space_at("jumpy_first_jump", "", &[30, 35]).at(35).vy, -25.0 + 2.0);
    assert_eq!(
        press_space_at("jumpy_part4", "", &[30, 35]),
        press_space_at("jumpy_part4", "", &[30])
    );
}

/// How high a jump from the ledge goes. No platform is in the way of one under 220 px.
fn jump_height(flags: &str) -> f64 {
    let trace = press_space_at("jumpy_part4", flags, &[30]);
    360.0 - trace.rows[29..].iter().map(|row| row.y).fold(f64::INFINITY, f64::min)
}

#[test]
fn the_jump_is_110_pixels() {
    assert_eq!(jump_height(""), 110.0);
}

#[test]
fn the_formula_is_exact_for_a_whole_number_of_steps_and_otherwise_low_by_g_over_8_at_most() {
    for (v, g) in [(22.0, 2.0), (26.0, 2.0), (18.0, 1.0), (23.0, 2.0), (22.0, 1.5), (20.0, 3.0)] {
        let formula: f64 = v * v / (2.0 * g) - v / 2.0;
        let extra = jump_height(&format!("--set jump_speed={v} --set gravity={g}")) - formula;
        let most = if v % g == 0.0 { 0.0 } else { g / 8.0 };
        assert!((0.0..=most).contains(&extra), "{extra} px more at v = {v}, g = {g}");
    }
}

#[test]
fn at_any_gravity_a_resting_player_is_still_and_every_press_jumps() {
    for gravity in [0.1, 0.3, 0.5, 1.0, 1.7, 2.0, 8.0, 10.0] {
        for frame in [150, 151, 152] {
            let trace =
                press_space_at("jumpy_part4", &format!("--set gravity={gravity}"), &[frame]);
            assert!(trace.rows[100..frame - 1].iter().all(|row| *row == trace.at(100)));
            assert_eq!(trace.at(frame).vy, gravity - 22.0);
        }
    }
}

#[test]
fn bug_a_second_jump_while_rising_through_a_platform() {
    // At this gravity the player starts from the ground, under the ledge.
    let trace = press_space_at("jumpy_part4", "--set gravity=8 --set jump_speed=45", &[30, 33]);
    assert!(trace.at(32).vy < 0.0 && trace.at(32).y < 450.0);
    assert_eq!(trace.at(33).vy, 8.0 - 45.0);
}

#[test]
fn bug_a_platform_that_only_the_head_touches_lifts_the_player() {
    let folder = Folder::new();
    folder.write("climb.toml", CLIMB);
    let trace = run("jumpy_part4", &folder, "--headless --replay climb.toml --trace -").success();
    let trace = Trace::parse(&trace.stdout);
    let lifted = trace.rows.windows(2).any(|pair| pair[0].y == 250.0 && pair[1].y == 240.0);
    assert!(lifted && trace.last().y == 100.0);
}

#[test]
fn bug_at_gravity_8_the_opening_drop_misses_the_ledge() {
    assert_eq!(play("jumpy_part4", "", 60, &[]).last().y, 360.0);
    assert_eq!(play("jumpy_part4", "--set gravity=8", 60, &[]).last().y, 450.0);
}

#[test]
fn a_step_of_45_pixels_from_the_top_of_the_ledge_passes_it_and_a_shorter_one_lands() {
    // Gravity 8 puts the feet on top of the ledge in frame 5, falling at 40 px a frame.
    let after_the_step = |gravity: f64| {
        let replay = format!(
            "frames = 6\nevents = [{{ frame = 1, set = {{ gravity = 8 }} }}, \
             {{ frame = 6, set = {{ gravity = {gravity} }} }}]"
        );
        let folder = Folder::new();
        folder.write("fall.toml", replay);
        let fall = run("jumpy_part4", &folder, "--headless --replay fall.toml --trace -").success();
        Trace::parse(&fall.stdout).last().y
    };
    assert_eq!((after_the_step(4.0), after_the_step(5.0)), (360.0, 405.0));
}

#[test]
fn the_five_platforms_are_where_the_article_has_them() {
    let picture = Picture::of("jumpy_part4", "--frames 1");
    let platforms = [
        (0, 450, 320, 30),
        (110, 360, 100, 15),
        (38, 240, 60, 15),
        (208, 200, 80, 10),
        (160, 100, 50, 10),
    ];
    for (x, y) in (0..320).flat_map(|x| (0..480).map(move |y| (x, y))) {
        let is_in = |&(left, top, w, h): &(usize, usize, usize, usize)| {
            (left..left + w).contains(&x) && (top..top + h).contains(&y)
        };
        assert_eq!(picture.at(x, y) == [0, 255, 0], platforms.iter().any(is_in), "at {x}, {y}");
    }
}

#[test]
#[ignore = "needs a display"]
fn real_keys_climb_to_the_top_and_the_recording_gives_the_same_trace() {
    let folder = Folder::new();
    let window =
        Window::open("jumpy_part4", &folder, "--pause 30 --record run.toml --trace run.csv");
    window.until("the player to land", |picture| picture.find(YELLOW) == Some((145, 330, 30, 30)));
    window.xdo("sleep 1");
    // Paused, each press of the full stop is one frame with the keys that are held.
    for (keys, frames) in [
        ("keydown Left", 3),
        ("keydown space", 1),
        ("keyup space", 11),
        ("keyup Left", 5),
        ("keydown Right", 6),
        ("keyup Right", 49),
        ("keydown Right", 6),
        ("keydown space", 1),
        ("keyup space", 18),
        ("keyup Right", 5),
        ("keydown Left", 7),
        ("keyup Left", 38),
        ("keydown Left", 10),
        ("keydown space", 1),
        ("keyup space", 3),
        ("keyup Left keydown Right", 10),
        ("keyup Right", 2),
        ("keydown Left", 2),
        ("keyup Left", 47),
    ] {
        window.xdo(&format!("{keys} key --repeat {frames} --delay 2 period"));
    }
    window.tap("p");
    window.until("the top", |picture| picture.find(YELLOW).is_some_and(|(_, y, ..)| y == 70));
    window.xdo("keydown Left sleep 0.3 key space sleep 0.3 keyup Left key r sleep 0.2 key Escape");
    window.finish().success();

    let again = run("jumpy_part4", &folder, "--headless --replay run.toml --trace -").success();
    assert_eq!(again.stdout, folder.read("run.csv"));
    assert_eq!(Trace::parse(&again.stdout).at(255).y, 100.0);
    assert!(folder.read("run.toml").contains("restart = true"));
}
