use std::f64::consts::TAU;
use testkit::{Folder, assert_near, run};

/// Each frame's `y` and `energy`.
fn swing(program: &str, frames: usize, flags: &str) -> (Vec<f64>, Vec<f64>) {
    let flags = format!("--headless --frames {frames} --trace - {flags}");
    let trace = run(program, &Folder::new(), &flags).success().stdout;
    assert!(trace.starts_with("frame,x,y,vx,vy,energy\n"));
    let cell = |line: &str, n| line.split(',').nth(n).unwrap().parse::<f64>().unwrap();
    trace.lines().skip(1).map(|line| (cell(line, 2), cell(line, 5))).unzip()
}

#[test]
fn the_period_is_two_pi_times_the_root_of_mass_over_stiffness() {
    for (mass, stiffness) in [(1.0, 10.0), (4.0, 10.0), (0.5, 40.0)] {
        let flags = format!("--set mass={mass} --set stiffness={stiffness} --set damping=0");
        let (y, _) = swing("springs", 1200, &flags);
        let rising = (1..y.len()).filter(|&n| y[n - 1] < 0.0 && y[n] >= 0.0);
        let times: Vec<_> = rising.map(|n| (n as f64 - y[n] / (y[n] - y[n - 1])) / 60.0).collect();
        let period = (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64;
        assert_near(period, TAU * f64::sqrt(mass / stiffness), 1e-4);
    }
}

#[test]
fn moving_first_multiplies_the_energy_by_the_same_number_in_each_step() {
    for (mass, stiffness, fps) in [(1.0, 10.0, 60.0), (2.0, 50.0, 30.0), (1.0, 10.0, 240.0)] {
        let flags = format!("--set mass={mass} --set stiffness={stiffness} --set fps={fps}");
        let growth: f64 = 1.0 + stiffness / mass / (fps * fps);
        for (energy, steps) in swing("spring_2_energy", 300, &flags).1.into_iter().zip(1..) {
            assert_near(energy / (0.08 * stiffness * growth.powi(steps)), 1.0, 1e-9);
        }
    }
}

#[test]
fn with_the_velocity_first_the_energy_stays_within_3_percent_for_an_hour() {
    let (_, energy) = swing("spring_3_velocity_first", 216_000, "");
    assert!(energy.iter().all(|energy| (energy / 0.8 - 1.0).abs() < 0.03));
}

#[test]
fn damping_takes_a_third_of_the_energy_in_each_second() {
    assert_near(swing("spring_4_damping", 60, "").1[59] / 0.8, 2.0 / 3.0, 0.01);
}

#[test]
fn a_spring_explodes_just_past_its_limit_unless_the_steps_are_shorter() {
    let furthest = |program, stiffness| {
        let flags = format!("--set fps=10 --set damping=0 --set stiffness={stiffness}");
        swing(program, 600, &flags).0.iter().fold(0.0, |most, y| y.abs().max(most))
    };
    assert!(furthest("spring_4_damping", 399) < 10.0 && furthest("spring_4_damping", 401) > 1e20);
    assert!(furthest("springs", 500) < 0.41);
}
