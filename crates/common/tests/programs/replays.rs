use crate::JUMPY;
use testkit::{Folder, Run, Trace, run};

const CLEAN: &str = r#"format = 1
seed = 7
frames = 40
events = [
  { frame = 1, keys = ["right"], set = { gravity = 3.0 } },
  { frame = 12, keys = ["right", "space"] },
  { frame = 25, set = { gravity = 4.0 } },
  { frame = 30, restart = true },
]
"#;

fn play(replay: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("a.toml", replay);
    run(JUMPY, &folder, &format!("--headless --replay a.toml --trace - {flags}"))
}

fn trace(replay: impl AsRef<[u8]>, flags: &str) -> Trace {
    Trace::parse(&play(replay, flags).success().stdout)
}

#[test]
fn format_1_sets_keys_and_settings_and_restarts_before_the_frames_update() {
    let trace = trace(CLEAN, "");
    assert_eq!((trace.rows.len(), trace.at(1).vx, trace.at(1).vy), (40, 0.6, 3.0));
    assert_eq!((trace.at(12).vy, trace.at(25).vy - trace.at(24).vy), (-19.0, 4.0));
    assert_eq!((trace.at(30).x, trace.at(30).y), (160.6, 244.0));
}

#[test]
fn set_wins_over_the_whole_replay_and_no_key_is_held_past_its_end() {
    let trace = trace(CLEAN, "--set gravity=2 --frames 50");
    assert_eq!((trace.at(1).vy, trace.at(30).vy), (2.0, 2.0));
    assert!(trace.at(40).vx > trace.at(39).vx && trace.at(41).vx < trace.at(40).vx);
}

#[test]
fn a_replay_as_people_type_and_save_it_plays_the_same() {
    let utf16 = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for variant in [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.to_uppercase().into_bytes(),
        CLEAN.replace(".0", "").into_bytes(),
        CLEAN.replace("= 40", "= 40.0").replace("= 12", "= 12.0").into_bytes(),
        [b"# caf\xe9\n", CLEAN.trim_end().as_bytes()].concat(),
        utf16,
    ] {
        assert_eq!(trace(variant, ""), trace(CLEAN, ""));
    }
}

#[test]
fn a_malformed_replay_is_refused_with_the_cause() {
    for (old, new, words) in [
        ("format = 1", "format = 3\nnew = 1", &["format 3"][..]),
        ("format = 1", "format = 5\nnew = 1", &["format 5"]),
        ("seed = 7", "program = 7", &["program", "text"]),
        ("frames = 40", "", &["frames"]),
        ("frames = 40", "frames = 10000001", &["limit", "10000000"]),
        ("seed = 7", "seed = -7", &["seed", "whole number"]),
        ("frame = 12", "frame = 1", &["increase"]),
        ("frame = 30", "frame = 41", &["41", "1 to 40"]),
        ("frame = 12", "frame = 12.5", &["12.5"]),
        ("\"space\"", "\"spcae\"", &["frame 12", "spcae", "space"]),
        ("\"space\"", "\"Enter\"", &["frame 12", "write \"return\""]),
        ("restart", "restrat", &["restrat", "restart"]),
        ("frames = 40", "frames =\u{a0}40", &["U+00A0"]),
        ("\"space\"", "“space”", &["“", "plain"]),
        ("4.0", "400", &["frame 25", "0.1 to 10"]),
        ("4.0", "inf", &["frame 25"]),
        ("]\n", "", &["a.toml", "line", "damaged or cut short"]),
    ] {
        let refused = play(CLEAN.replace(old, new), "").refused(words);
        assert_eq!(refused.stdout, "");
    }
    play(format!("{CLEAN}#{}", "x".repeat(8_000_000)), "").refused(&["8 MB"]);
    play([0xff, 0, 0x80], "").refused(&["a.toml"]);
}

#[test]
fn a_setting_of_another_lesson_is_only_a_warning() {
    let played = play(CLEAN.replace("gravity = 4.0", "speed = 4.0"), "").success();
    assert!(played.stderr.contains("warning") && played.stderr.contains("`speed`"));
}

#[test]
fn a_recording_names_its_program_and_sets_every_setting_at_frame_1() {
    let folder = Folder::new();
    run(JUMPY, &folder, "--headless --frames 3 --seed 5 --record a.toml").success();
    let set = "acceleration = 0.6, friction = 0.06, gravity = 2.0, jump_speed = 22.0, fps = 60.0";
    let origin = "program = \"Jumpy!\"\nsize = [320, 480]\n\
        ranges = { acceleration = \"0..3 px/frame²\", friction = \"0..1 per frame\", \
        gravity = \"0.1..10 px/frame²\", jump_speed = \"0..50 px/frame\" }";
    let expected = format!(
        "format = 4\n{origin}\nseed = 5\nframes = 3\nevents = [\n  {{ frame = 1, set = {{ {set} }} }},\n]\n"
    );
    assert_eq!(folder.read("a.toml"), expected);
}

#[test]
fn the_modifier_keys_open_under_every_systems_names_and_are_recorded_under_one() {
    for (name, ours) in [
        ("left command", "left gui"),
        ("Right Command", "right gui"),
        ("left windows", "left gui"),
        ("right windows", "right gui"),
        ("left option", "left alt"),
        ("right option", "right alt"),
    ] {
        let folder = Folder::new();
        folder.write("a.toml", CLEAN.replace("\"space\"", &format!("{name:?}")));
        let played = run(JUMPY, &folder, "--headless --replay a.toml --record a.toml").success();
        assert_eq!(played.stderr, "");
        assert!(folder.read("a.toml").contains(&format!("[\"right\", {ours:?}]")), "{name}");
    }
}

#[test]
fn a_mistake_in_a_very_long_line_is_quoted_briefly_and_once() {
    let long = "x".repeat(200_000);
    for (old, new) in [
        ("seed = 7", format!("seed = {long}")),
        ("seed = 7", format!("seed = \"{long}\"")),
        ("seed = 7", format!("{long} = 7")),
        ("seed = 7", format!("seed = 7 {} oops", " ".repeat(200_000))),
        ("\"space\"", format!("{long:?}")),
        ("gravity = 4.0", format!("\"{long}!\" = 4.0")),
        ("gravity = 4.0", format!("{long} = nan")),
    ] {
        let refused = play(CLEAN.replace(old, &new), "").refused(&["a.toml"]);
        assert!(refused.stderr.len() < 500, "{}", &refused.stderr[..500]);
    }
    let played = play(CLEAN.replace("gravity", &long), "").success();
    assert!(played.stderr.len() < 500 && played.stderr.lines().count() == 1);
}

#[test]
fn the_mouse_is_played_back_and_is_recorded_only_for_a_game_that_reads_it() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "format = 2\nframes = 6\nevents = [{ frame = 2, mouse = [10, 1, 20.0, 2, 30, 3] },\n\
         { frame = 5, keys = ['space', 'Mouse Left'] }]",
    );
    let flags = "--headless --replay a.toml --trace - --record b.toml";
    let reads_it = run("faulty", &folder, &format!("{flags} --set bug=9")).success();
    assert_eq!(Trace::parse(&reads_it.stdout).at(5).x, 3030.0);
    testkit::assert_has(&folder.read("b.toml"), &["[10,1, 20,2, 30,3]", "mouse left"]);

    run(JUMPY, &folder, flags).success();
    assert!(!folder.read("b.toml").contains("mouse"));
    play("frames = 2\nevents = [{ frame = 1, mouse = [1] }]", "").refused(&["pairs"]);
    play("frames = 1\nevents = [{ frame = 1, mouse = [1, 2, 3, 4] }]", "").refused(&["outside"]);
}

#[test]
fn at_opens_on_a_frame_and_keeps_the_rest_of_the_run() {
    let folder = Folder::new();
    let path = folder.write("a.toml", CLEAN);
    let picture = |flags| {
        run(JUMPY, &folder, &format!("--headless --replay a.toml --screenshot a.png {flags}"))
            .success();
        std::fs::read(path.with_extension("png")).unwrap()
    };
    assert!(picture("--at 15") == picture("--frames 15") && picture("--at 15") != picture(""));
    assert_eq!(trace(CLEAN, "--at 15"), trace(CLEAN, ""));
    assert_eq!(trace(CLEAN, "--at 50"), trace(CLEAN, "--frames 50"));
    play(CLEAN, "--at 10000001").refused(&["--at", "10000000"]);
}
