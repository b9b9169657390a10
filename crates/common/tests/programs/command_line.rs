use crate::JUMPY;
use testkit::{Folder, play, run};

#[test]
fn bad_flags_get_one_message_with_the_cause_and_the_choices() {
    for (flags, words) in [
        ("--fast", &["--fast", "--headless", "--replay"][..]),
        ("--set weight=2", &["weight", "gravity", "jump_speed", "fps"]),
        ("--set gravity", &["NAME=VALUE"]),
        ("--set gravity=lots", &["lots", "0.1 to 10"]),
        ("--set gravity=11", &["out of range", "0.1 to 10"]),
        ("--set gravity=nan", &["NaN", "0.1 to 10"]),
        ("--set fps=0", &["5 to 240"]),
        ("--seed -1", &["--seed"]),
        ("--seed 9223372036854775808", &["--seed", "9223372036854775807"]),
        ("--frames 1.5", &["--frames"]),
        ("--headless", &["--frames", "--replay"]),
        ("--replay gone.toml", &["gone.toml"]),
        ("--screenshot a.jpg", &[".png", ".gif"]),
        ("--trace a --record a", &["--trace", "--record"]),
    ] {
        run(JUMPY, &Folder::new(), flags).refused(words);
    }
    run("bouncing_ball", &Folder::new(), "--set speed=1.5").refused(&["whole"]);
}

#[test]
fn a_run_with_no_visible_window_is_not_a_success_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("old.toml", "old");
    run(JUMPY, &folder, "--frames 1 --record old.toml").refused(&["window", "--headless"]);
    assert_eq!(folder.read("old.toml"), "old");
    assert_eq!(run("ball_0_window", &folder, "").status, Some(1));
}

#[test]
fn help_has_the_keys_and_the_settings() {
    let help = run(JUMPY, &Folder::new(), "--help").success().stdout;
    for words in ["Space jump", "F12", "gravity=2 ", "0.1 to 10 px/frame²"] {
        assert!(help.contains(words), "{help}");
    }
}

#[test]
fn the_last_set_wins_in_any_letter_case() {
    assert_eq!(play(JUMPY, "--set gravity=1 --set Gravity=3.0", 1, &[]).at(1).vy, 3.0);
}

#[test]
fn a_seed_decides_the_world_and_without_one_each_run_is_new() {
    let world = |flags: &str| {
        testkit::Picture::of("doodle_2_random_platforms", &format!("--frames 1 {flags}"))
    };
    assert!(world("--seed 9223372036854775807") == world("--seed 9223372036854775807"));
    assert!(world("--seed 1") != world("--seed 2") && world("") != world(""));
}
