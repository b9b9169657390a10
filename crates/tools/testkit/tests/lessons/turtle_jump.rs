use crate::reference::assert_matches_reference;
use testkit::{Folder, Picture, Window, assert_near, play};

const RATES: [usize; 9] = [5, 20, 30, 37, 50, 60, 90, 144, 240];

fn jump_height(program: &str, fps: usize) -> f64 {
    let trace = play(program, &format!("--set fps={fps}"), 2 * fps, &[(1, "space"), (2, "")]);
    assert_eq!(trace.last().y, -100.0, "it lands again");
    trace.most(|row| row.y) + 100.0
}

#[test]
fn the_drafts_move_as_the_articles_listings_do() {
    assert_matches_reference("turtle_1_per_frame");
    assert_matches_reference("turtle_2_half_delta");
    assert_eq!(jump_height("turtle_1_per_frame", 60), 301.0);
}

#[test]
fn with_half_of_dt_the_jump_depends_on_the_frame_rate() {
    for (fps, height) in [(30, 176.0), (60, 363.5), (144, 888.5)] {
        assert_near(jump_height("turtle_2_half_delta", fps), height, 1e-6);
    }
}

#[test]
fn the_first_draft_loses_half_a_pixel_in_each_frame_of_the_rise() {
    for speed in [10.0, 20.0, 25.0] {
        let flags = format!("--set jump_speed={speed}");
        let trace = play("turtle_1_per_frame", &flags, 60, &[(1, "space"), (2, "")]);
        let nudge = 1.0;
        assert_eq!(trace.most(|row| row.y) + 100.0, speed * speed / 2.0 - speed * 0.5 + nudge);
    }
}

#[test]
fn at_any_rate_every_frame_of_the_lessons_jump_is_on_the_exact_curve() {
    for fps in RATES {
        let trace = play("turtle_jump", &format!("--set fps={fps}"), fps, &[(1, "space"), (2, "")]);
        for frame in 1..=fps {
            let seconds = frame as f64 / fps as f64;
            let height = 1480.0 * seconds - 3000.0 * seconds * seconds / 2.0;
            assert_near(trace.at(frame).y + 100.0, height.max(0.0), 1e-6);
        }
    }
}

#[test]
fn from_30_fps_up_the_highest_frame_is_less_than_half_a_pixel_under_the_top() {
    let top = 1480.0 * 1480.0 / (2.0 * 3000.0);
    assert_near(top, 365.07, 0.005);
    for fps in RATES.into_iter().filter(|&fps| fps >= 30) {
        let missed_by = top - jump_height("turtle_jump", fps);
        assert!((0.0..0.5).contains(&missed_by), "{missed_by} at {fps} fps");
    }
    for (fps, height) in [(30, 365.0), (60, 365.0), (144, 365.1)] {
        assert_near(jump_height("turtle_jump", fps), height, 0.05);
    }
}

#[test]
fn half_a_second_of_walking_depends_a_little_on_the_rate() {
    for (fps, pixels) in [(60, 322.0), (20, 310.0)] {
        let trace = play("turtle_jump", &format!("--set fps={fps}"), fps / 2, &[(1, "left")]);
        assert_near(trace.last().x, -pixels, 0.5);
    }
}

#[test]
fn at_any_rate_the_top_speed_is_acceleration_over_friction() {
    for fps in RATES {
        // A weak push, so that the square is not at the wall after 3 seconds.
        let flags = format!("--set fps={fps} --set acceleration=1200");
        let trace = play("turtle_jump", &flags, 3 * fps, &[(1, "right")]);
        assert_near(trace.last().vx, 1200.0 / 16.0, 1e-6);
    }
}

#[test]
fn holding_space_jumps_again_and_the_fall_is_capped() {
    for (program, flags, cap) in [
        ("turtle_1_per_frame", "--set jump_speed=40", -25.0),
        ("turtle_jump", "--set gravity=9000 --set jump_speed=2500", -1500.0),
    ] {
        let trace = play(program, flags, 300, &[(1, "space")]);
        assert!(trace.rows.iter().filter(|row| row.y == -100.0).count() < 10);
        assert!(trace.rows[200..].iter().any(|row| row.y > 0.0));
        assert_eq!(trace.least(|row| row.vy), cap);
    }
}

#[test]
fn the_square_stays_inside_the_window() {
    let trace =
        play("turtle_jump", "--set jump_speed=3000", 300, &[(1, "left space"), (100, "right")]);
    assert_eq!((trace.least(|row| row.x), trace.most(|row| row.x)), (-380.0, 380.0));
    assert_eq!(trace.most(|row| row.y), 280.0);
}

#[test]
fn a_black_square_stands_on_the_ground() {
    let picture = Picture::of("turtle_jump", "--frames 1");
    assert_eq!((picture.size, picture.at(0, 0)), ((800, 600), [255; 3]));
    assert_eq!(picture.find([0; 3]), Some((380, 380, 40, 40)));
    assert_eq!(picture.find([200; 3]), Some((0, 420, 800, 180)));
}

#[test]
#[ignore = "needs a display"]
fn a_click_closes_a_draft_unless_the_lab_is_open() {
    let folder = Folder::new();
    let window = Window::open("turtle_1_per_frame", &folder, "--lab");
    window.xdo("mousemove --window WINDOW 200 200 click 1 key Tab");
    window.until("the lab to close", |picture| picture.size.0 <= 800);
    window.xdo("mousemove --window WINDOW 200 200 click 1");
    window.finish().success();
}
