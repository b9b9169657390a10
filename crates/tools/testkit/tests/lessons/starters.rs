//! The law of each starter.

#[path = "../../../../starters/examples/billiards.rs"]
#[expect(dead_code, reason = "the test has its own main")]
mod billiards;

use common::{DVec2, MouseButton, Simulation};
use std::f64::consts::TAU;
use testkit::{Folder, Trace, assert_near, play, run};

/// A run in which the player presses at (`x`, `y`) on frame 1, and lets go on `release`.
fn press(program: &str, flags: &str, (x, y): (i32, i32), release: u32, frames: u32) -> Trace {
    let folder = Folder::new();
    let press = format!("{{ frame = 1, mouse = [{x}, {y}], keys = [\"mouse left\"] }}");
    let events = format!("[{press}, {{ frame = {release}, keys = [] }}]");
    folder.write("a.toml", format!("format = 2\nframes = {frames}\nevents = {events}\n"));
    let flags = format!("--headless --replay a.toml --trace - {flags}");
    Trace::parse(&run(program, &folder, &flags).success().stdout)
}

#[test]
fn the_cannons_range_is_v_squared_sin_2_theta_over_g() {
    for (speed, gravity, fps) in [(600.0, 500.0, 60), (350.0, 900.0, 144), (800.0, 700.0, 30)] {
        for (across, up) in [(400, 100), (300, 300), (100, 400)] {
            let flags = format!("--set speed={speed} --set gravity={gravity} --set fps={fps}");
            let landed = press("cannon", &flags, (50 + across, 420 - up), 2, 3 * fps).last();
            let angle = f64::atan2(up.into(), across.into());
            assert_eq!((landed.y, landed.vx), (0.0, 0.0));
            assert_near(landed.x, speed * speed * (2.0 * angle).sin() / gravity, 0.4);
        }
    }
}

#[test]
fn a_circular_orbit_keeps_its_radius_for_100_turns() {
    let trace = play("orbit", "", 46_500, &[]);
    let places: Vec<_> = trace.rows.iter().map(|row| DVec2::new(row.x, row.y)).collect();
    let angle: f64 = places.windows(2).map(|pair| pair[1].angle_to(pair[0])).sum();
    assert!(angle > 100.0 * TAU, "only {} turns", angle / TAU);
    for place in places {
        assert_near(place.length(), 150.0, 0.02);
    }
}

#[test]
fn a_push_forwards_raises_the_far_side_of_the_orbit() {
    let trace = press("orbit", "", (470, 0), 12, 600);
    assert!(trace.least(|row| row.x) < -200.0);
    assert_near(trace.most(|row| row.x), 150.0, 1.0);
}

/// The momentum and the energy as the white ball is hit, and after it has scattered the others.
fn before_and_after_the_break(bounce: f64, aim_y: f64) -> [(DVec2, f64); 2] {
    let mut sim = Simulation::<billiards::Game>::new(0, &[("bounce", bounce), ("friction", 0.0)]);
    let totals = |game: &billiards::Game| {
        let velocities = || game.balls.iter().map(|ball| ball.velocity);
        (velocities().sum(), velocities().map(|velocity| velocity.length_squared() / 2.0).sum())
    };
    sim.step_with_mouse(&[], DVec2::new(400.0, aim_y), &[MouseButton::Left]);
    sim.step(&[]);
    let before = totals(&sim.game);
    // No ball has reached a cushion by then.
    (0..50).for_each(|_| sim.step(&[]));
    let moving = sim.game.balls.iter().filter(|ball| ball.velocity != DVec2::ZERO);
    assert!(moving.count() >= 4);
    [before, totals(&sim.game)]
}

#[test]
fn billiard_balls_keep_their_momentum_and_a_perfect_bounce_keeps_their_energy() {
    for aim_y in [210.0, 220.0, 226.0] {
        for bounce in [0.0, 0.5, 0.95, 1.0] {
            let [before, after] = before_and_after_the_break(bounce, aim_y);
            assert_near(before.0.distance(after.0), 0.0, 1e-9);
            if bounce == 1.0 {
                assert_near(after.1, before.1, 1e-6);
            } else {
                assert!(after.1 < 0.99 * before.1);
            }
        }
    }
}

#[test]
fn the_cannon_can_be_given_an_exact_angle() {
    for (degrees, range) in [(30, 623.54), (45, 720.0)] {
        let landed = press("cannon", &format!("--set angle={degrees}"), (60, 100), 2, 180).last();
        assert_near(landed.x, range, 0.05);
    }
}
