//! No mistake is silent, and a tool can learn how a run went.

use testkit::{Folder, Run, Trace, assert_has, replay_text, run};

/// Space sets the bug off at frames 50 and 70.
fn with_bug(bug: u32, flags: &str) -> (Run, Folder) {
    let folder = Folder::new();
    folder.write("keys.toml", replay_text(100, &[(50, "space"), (51, ""), (70, "space")]));
    let flags =
        format!("--headless --replay keys.toml --set bug={bug} --report report.toml {flags}");
    (run("faulty", &folder, &flags), folder)
}

#[test]
fn each_mistake_gives_one_warning_and_the_game_goes_on() {
    for (bug, words) in [
        (2, &["NaN", "frame 50"][..]),
        (5, &["`forgotten`", "SETTINGS"]),
        (6, &["Scancode::F3", "F3 is the numbers"]),
        (7, &["does not repeat", "`static`"]),
        (8, &["does not repeat", "frame.random()"]),
        (10, &["`circle_at`", "negative"]),
        (11, &["`part`", "faulty.rs:"]),
        (12, &["Ogg, not WAV", "cargo course add"]),
    ] {
        let (run, folder) = with_bug(bug, "--trace -");
        let run = run.success();
        assert_eq!(Trace::parse(&run.stdout).rows.len(), 100);
        assert!(run.stderr.starts_with("warning: ") && run.stderr.lines().count() == 1, "{run:?}");
        assert_has(&run.stderr, words);
        assert_has(&folder.read("report.toml"), words);
    }
    assert_eq!(with_bug(3, "").0.success().stderr, "");
}

#[test]
fn looking_for_a_static_does_not_change_the_trace_of_a_game_that_has_one() {
    let trace = Trace::parse(&with_bug(7, "--trace -").0.stdout);
    assert_eq!((trace.at(50).x, trace.at(70).x), (50.0, 71.0));
}

#[test]
fn a_panic_is_printed_once_however_many_outputs_meet_it() {
    for bug in [0, 1] {
        let (run, _) = with_bug(bug, "--trace a.csv --screenshot a.gif --record a.toml");
        assert_eq!(run.refused(&["frame 5"]).stderr.matches("a bug in").count(), 1);
    }
}

#[test]
fn the_report_says_how_the_run_went() {
    let report = |(_, folder): (Run, Folder)| folder.read("report.toml");
    let start = "frames = 100\nunknown_settings = []\nwarnings = []\n\n[[setting]]\nname = \"bug\"";
    let fps = "name = \"fps\"\ndefault = 60.0\nleast = 5.0\nmost = 240.0\nwhole = false\n";
    assert_has(&report(with_bug(3, "")), &[start, fps]);
    let panic =
        ["frames = 49", "[panic]", "\"update\"", "frame = 50", "a bug in update", "faulty.rs:"];
    assert_has(&report(with_bug(0, "")), &panic);
    assert_has(&report(with_bug(3, "--trace no/a.csv")), &["error = ", "cannot write"]);

    for (set, line) in
        [("wind = 1", "unknown_settings = [\"wind\"]"), ("bug = 99", "bad_setting = ")]
    {
        let folder = Folder::new();
        folder
            .write("a.toml", format!("frames = 1\nevents = [{{ frame = 1, set = {{ {set} }} }}]"));
        run("faulty", &folder, "--headless --replay a.toml --report report.toml");
        assert_has(&folder.read("report.toml"), &[line]);
        assert!(!folder.read("report.toml").contains("error ="));
    }
}

#[test]
fn what_a_game_prints_appears_once_however_often_its_frames_are_played_again() {
    for flags in ["", "--at 100 --lab --trace a.csv --screenshot a.png", "--screenshot a.gif"] {
        let run = with_bug(13, flags).0.success();
        assert_eq!(run.stdout, "printed at 50\nprinted at 70\n", "{flags}");
        assert_eq!(run.stderr.lines().count(), 2, "{flags}");
    }
}
