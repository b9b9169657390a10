//! What holds for every lesson and draft.

use common::{Random, RngExt};
use rand::SeedableRng;
use testkit::{Folder, Picture, Trace, run};

/// Each program that has the command line.
pub fn programs() -> impl Iterator<Item = String> {
    testkit::programs().into_iter()
}

/// The articles' rates. Every other program has the usual 60.
fn frame_rate(program: &str) -> u32 {
    match program {
        "ball_1_stuck" | "ball_2_no_clock" | "ball_3_clock" => 60,
        _ if program.contains("ball") => 200,
        _ if program.starts_with("diagonal") => 90,
        _ => 60,
    }
}

/// The name, least and greatest value of each setting, as `--help` gives them.
fn settings(help: &str) -> Vec<(&str, f64, f64)> {
    let lines =
        help.split("Settings:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    lines
        .map(|line| {
            let range: Vec<_> = line.rsplit('(').next().unwrap().split([' ', ')']).collect();
            (
                line.trim().split('=').next().unwrap(),
                range[0].parse().unwrap(),
                range[2].parse().unwrap(),
            )
        })
        .collect()
}

fn any_replay(random: &mut Random, settings: &[(&str, f64, f64)]) -> String {
    const FRAMES: u32 = 2000;
    let mut text = format!("seed = {}\nframes = {FRAMES}\nevents = [\n", random.random::<u32>());
    let mut frame = 1;
    while frame <= FRAMES {
        let keys = ["left", "right", "up", "down", "space", "w", "a"];
        let keys: Vec<_> = keys.into_iter().filter(|_| random.random_bool(0.3)).collect();
        let mut set = Vec::new();
        for &(name, min, max) in settings {
            // The ends of the range come up most.
            let value = (min + (max - min) * random.random_range(-0.5..1.5)).clamp(min, max);
            let is_whole = ["speed", "auto_bounce", "hazards", "steps"].contains(&name);
            if frame == 1 || random.random_bool(0.03) {
                set.push(format!("{name} = {:?}", if is_whole { value.round() } else { value }));
            }
        }
        let (set, restart) = (set.join(", "), random.random_bool(0.01));
        text += &format!(
            "{{ frame = {frame}, keys = {keys:?}, set = {{ {set} }}, restart = {restart} }},\n"
        );
        frame += random.random_range(1..40);
    }
    text + "]"
}

#[test]
fn any_keys_with_any_settings_give_no_panic_and_no_nan_and_record_faithfully() {
    let (folder, mut random) = (Folder::new(), Random::seed_from_u64(1));
    for program in programs() {
        let program = &program;
        let help = run(program, &folder, "--help").success().stdout;
        folder.write("any.toml", any_replay(&mut random, &settings(&help)));
        let flags = "--headless --replay any.toml --trace - --record any.toml";
        let first = run(program, &folder, flags).success();
        let rows = Trace::parse(&first.stdout).rows;
        // The drafts of the springs are there to explode.
        assert!(
            program.starts_with("spring_")
                || rows.iter().all(|row| (row.x + row.y + row.vx + row.vy).is_finite()),
            "{program}"
        );
        assert!(run(program, &folder, flags).success().stdout == first.stdout, "{program}");
    }
}

#[test]
fn each_has_its_frame_rate_and_a_lab_that_fits_a_small_laptop() {
    for program in programs() {
        let (program, fps) = (&program, frame_rate(&program));
        let help = run(program, &Folder::new(), "--help").success().stdout;
        assert!(help.contains(&format!("fps={fps} ")), "{help}");
        let (width, height) = Picture::of(program, "--frames 30 --lab").size;
        assert!(width <= 1350 && height <= 700, "{program}: {width} by {height}");
    }
}
