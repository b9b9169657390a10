//! The lab, worked by scripts.

use crate::JUMPY;
use testkit::{Folder, Picture, Trace, assert_near, replay_text, root, run};

/// The trace that a script leaves. The recording that it leaves must give the same.
fn after_script(program: &str, replay: &str, script: &str) -> Trace {
    let folder = Folder::new();
    folder.write("keys.toml", replay);
    folder.write("script.toml", script);
    let flags =
        "--headless --lab --replay keys.toml --script script.toml --record run.toml --trace -";
    let trace = run(program, &folder, flags).success().stdout;
    assert_eq!(
        run(program, &folder, "--headless --replay run.toml --trace -").success().stdout,
        trace
    );
    Trace::parse(&trace)
}

#[test]
fn the_readmes_gravity_drag_keeps_the_past_and_changes_the_jump() {
    let read = |path| std::fs::read_to_string(root().join(path)).unwrap();
    let replay = read("docs/replays/lab_jump.toml");
    let before = after_script(JUMPY, &replay, "steps = []");
    let after = after_script(JUMPY, &replay, &read("docs/scripts/lab_gravity.toml"));
    let take_off = before.rows.iter().position(|row| row.vy < 0.0).unwrap();
    assert_eq!(before.rows[..take_off - 10], after.rows[..take_off - 10]);
    assert!(after.rows[take_off].vy < 0.0 && after.rows[take_off].vy != before.rows[take_off].vy);
}

#[test]
fn from_60_to_30_fps_the_drafts_jump_halves_and_the_lessons_stays() {
    let replay = replay_text(120, &[(21, "space"), (22, "")]);
    let script = "steps = [{ seconds = 2 }, { go = 10 }, { drag = 'fps', to = 30, seconds = 1 }]";
    for (program, height) in [("turtle_2_half_delta", 176.0), ("turtle_jump", 365.0)] {
        let trace = after_script(program, &replay, script);
        assert_near(trace.most(|row| row.y) + 100.0, height, 0.5);
        assert_eq!((trace.rows.len(), trace.at(15).y), (10 + 55, -100.0));
        assert!(trace.at(16).y > -100.0);
    }
}

#[test]
fn slow_motion_goes_down_to_an_eighth_and_fast_up_to_four_times() {
    for (key, frames) in [("[", 15), ("]", 480)] {
        let script =
            format!("steps = [{} {{ seconds = 2 }}]", format!("{{ press = '{key}' }},").repeat(5));
        assert_eq!(after_script(JUMPY, "frames = 0", &script).rows.len(), frames);
    }
}

#[test]
fn a_bad_script_is_refused() {
    for (step, word) in
        [("drag = 'weight', to = 1", "gravity"), ("press = 'spcae'", "spcae"), ("to = 1", "step 1")]
    {
        let folder = Folder::new();
        folder.write("a.toml", format!("steps = [{{ {step} }}]"));
        run(JUMPY, &folder, "--headless --lab --script a.toml").refused(&[word]);
    }
}

/// The lab never writes smaller than 20 px for a projector, so all that is left to check is that
/// a window of 1366×768 need not shrink it.
#[test]
fn every_programs_projector_view_fits_a_small_display_unscaled() {
    for program in &testkit::programs() {
        let picture = Picture::of(program, "--frames 1 --lab --projector");
        assert_eq!(picture.size, (1350, 700), "{program}");
        assert!(
            picture.at(2, 2).iter().all(|&part| part > 200),
            "{program} is not on a light ground"
        );
    }
}

#[test]
fn an_unknown_view_is_refused_with_the_names_of_the_real_ones() {
    run(JUMPY, &Folder::new(), "--headless --frames 1 --show Grid,rular")
        .refused(&["rular", "ruler"]);
}
