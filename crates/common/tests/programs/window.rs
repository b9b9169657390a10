//! Real windows, keys and mouse. `.ci/run` runs these on a display of 1366×768.

use crate::{JUMPY, YELLOW};
use testkit::{Folder, Picture, Trace, Window, replay_text, run, wait_for};

/// The colours of the lab's path and of a slider's knob away from its default.
const PATH: [u8; 3] = [240, 120, 220];
const CHANGED: [u8; 3] = [255, 176, 32];

const SAVING: &str = "--record run.toml --trace run.csv";

/// The trace of a run, which its recording must give again.
fn saved_trace(program: &str, folder: &Folder) -> Trace {
    let again = run(program, folder, "--headless --replay run.toml --trace -").stdout;
    assert_eq!(again, folder.read("run.csv"));
    Trace::parse(&again)
}

fn landed(picture: &Picture) -> bool {
    picture.find(YELLOW) == Some((145, 330, 30, 30))
}

#[test]
#[ignore = "needs a display"]
fn the_close_button_and_ctrl_c_both_save_everything() {
    for by_ctrl_c in [false, true] {
        let folder = Folder::new();
        let window = Window::open(JUMPY, &folder, SAVING);
        window.until("the player to land", landed);
        let ended = if by_ctrl_c {
            window.ctrl_c();
            window.finish()
        } else {
            window.close()
        };
        ended.success();
        assert_eq!(saved_trace(JUMPY, &folder).last().y, 360.0);
    }
}

#[test]
#[ignore = "needs a display"]
fn a_panic_in_update_or_draw_saves_everything_and_names_the_frame() {
    for (bug, place, unfinished) in [(0, "update", 1), (1, "draw", 0)] {
        let folder = Folder::new();
        let window = Window::open("faulty", &folder, &format!("--set bug={bug} {SAVING}"));
        window.tap("space");
        let ended = window.finish();
        let frame = saved_trace("faulty", &folder).rows.len() + unfinished;
        ended.refused(&[
            &format!("{place} panicked at frame {frame}."),
            &format!("--pause {}", frame - 1),
        ]);
    }
}

#[test]
#[ignore = "needs a display"]
fn ctrl_c_saves_the_run_that_led_to_an_endless_loop() {
    let folder = Folder::new();
    let window = Window::open("faulty", &folder, "--set bug=4");
    window.xdo("key space sleep 0.5");
    window.ctrl_c();
    window.finish().refused(&["update never ended at frame", "faulty-stuck-1.toml"]);
    assert!(folder.read("faulty-stuck-1.toml").contains("keys = [\"space\"]"));
}

#[test]
#[ignore = "needs a display"]
fn a_warning_is_shown_under_the_game_which_goes_on() {
    const CARD: [u8; 3] = [38, 43, 57];
    let folder = Folder::new();
    let window = Window::open("faulty", &folder, "--set bug=6");
    window.until("no notice", |picture| picture.at(600, 2) == [0; 3] && picture.at(2, 520) != CARD);
    window.tap("space");
    window.until("a notice", |picture| picture.at(2, 520) == CARD);
    assert_eq!(window.close().success().stderr.matches("F3 is the numbers").count(), 1);
}

#[test]
#[ignore = "needs a display"]
fn the_mouse_is_in_the_games_pixels_at_any_window_size() {
    let folder = Folder::new();
    let window = Window::open("faulty", &folder, &format!("--set bug=9 {SAVING}"));
    // Half size, with a margin of 90 pixels on each side.
    window.xdo("windowsize WINDOW 500 262");
    window.until("half size", |picture| picture.size == (500, 262));
    window.xdo("mousemove --window WINDOW 190 60 click 3 sleep 0.2 key space sleep 0.2");
    window.close().success();
    let places = saved_trace("faulty", &folder).rows;
    assert!(places.iter().any(|row| row.x == 200.0 + 1000.0 * 120.0));
    testkit::assert_has(&folder.read("run.toml"), &["mouse right"]);
}

#[test]
#[ignore = "needs a display"]
fn large_lessons_fit_a_small_laptop_and_keep_their_proportions() {
    for (program, flags) in
        [("diagonal_movement", "--lab"), ("doodle_jump", ""), ("diagonal_movement", "")]
    {
        let folder = Folder::new();
        let window = Window::open(program, &folder, flags);
        window.until("it to fit", |picture| {
            picture.size.0 <= 1366 && (600..=730).contains(&picture.size.1)
        });
    }
    let folder = Folder::new();
    let window = Window::open("diagonal_movement", &folder, "");
    window.xdo("windowsize WINDOW 900 422");
    window.until("half size", |picture| picture.find([255; 3]) == Some((150, 0, 600, 400)));
    window.tap("F11");
    window.until("full screen", |picture| picture.size == (1366, 768));
}

#[test]
#[ignore = "needs a display"]
fn a_held_key_is_one_press_and_losing_focus_lets_it_go() {
    let (folder, other_folder) = (Folder::new(), Folder::new());
    let other = Window::open("jumpy_part1", &other_folder, "");
    let window = Window::open(JUMPY, &folder, SAVING);
    window.until("the player to land", landed);
    window.xdo("keydown space sleep 1.5");
    other.xdo("windowactivate --sync WINDOW sleep 0.3 keyup space");
    window.close().success();
    assert_eq!(saved_trace(JUMPY, &folder).rows.iter().filter(|row| row.vy == -20.0).count(), 1);
    assert!(folder.read("run.toml").ends_with("keys = [] },\n]\n"));
}

#[test]
#[ignore = "needs a display"]
fn a_tap_shorter_than_a_frame_counts_and_a_replay_hands_over_to_the_keyboard() {
    let folder = Folder::new();
    folder.write("run.toml", replay_text(1, &[(1, "left")]));
    let window =
        Window::open("jumpy_part1", &folder, &format!("--set fps=5 --replay run.toml {SAVING}"));
    window
        .until("the replay's move", |picture| picture.find(YELLOW).is_some_and(|(x, ..)| x == 140));
    window.xdo("key --delay 30 Right Right");
    window.until("both taps", |picture| picture.find(YELLOW).is_some_and(|(x, ..)| x == 150));
    window.close().success();
    assert_eq!(saved_trace("jumpy_part1", &folder).last().x, 165.0);
}

#[test]
#[ignore = "needs a display"]
fn keys_go_by_position_on_an_azerty_keyboard() {
    let layout = |name| {
        assert!(std::process::Command::new("setxkbmap").arg(name).status().unwrap().success())
    };
    let folder = Folder::new();
    let window = Window::open("diagonal_movement", &folder, SAVING);
    layout("fr");
    // The key at the place of W, which is a Z there.
    window.xdo("keydown 25 sleep 0.2 keyup 25");
    layout("us");
    window.close().success();
    assert!(saved_trace("diagonal_movement", &folder).last().y < 390.0);
}

#[test]
#[ignore = "needs a display"]
fn the_mouse_rewinds_and_retunes_at_any_window_size_and_f12_keeps_the_result() {
    let folder = Folder::new();
    folder.write("keys.toml", replay_text(100, &[(60, "space"), (61, "")]));
    folder.write("jumpy_part4-1.png", "an older picture");
    let window = Window::open(JUMPY, &folder, &format!("--replay keys.toml --pause 100 {SAVING}"));
    window.tap("Tab");
    let lab = window.until("the lab", |picture| picture.size.0 > 1000);
    window.xdo(&format!("windowsize WINDOW {} 340", lab.size.0 / 2));
    window.until("the whole run", |picture| picture.size.1 == 340 && picture.at(424, 305) == PATH);

    // The timeline to a third of the way, and then gravity's knob to the left.
    window.xdo(
        "mousemove --window WINDOW 430 305 mousedown 1 mousemove --window WINDOW 280 305 mouseup 1",
    );
    window.xdo("mousemove --window WINDOW 418 129 mousedown 1 mousemove --window WINDOW 407 129");
    window.until("the knob to move", |picture| picture.at(407, 129) == CHANGED);
    window.xdo("mouseup 1 key F12");
    wait_for("F12's files", || folder.has("jumpy_part4-2.toml").then_some(()));
    assert!(window.close().success().stderr.contains("jumpy_part4-2.png"));

    let trace = saved_trace(JUMPY, &folder);
    assert_eq!((trace.rows.len(), trace.at(1).vy), (100, 2.0));
    assert!(trace.at(60).vy < -20.5, "{:?}", trace.at(60));
    assert_eq!(folder.read("jumpy_part4-2.toml"), folder.read("run.toml"));
    assert_eq!(folder.read("jumpy_part4-1.png"), "an older picture");
}

#[test]
#[ignore = "needs a display"]
fn f3_draws_the_centre_lines() {
    let folder = Folder::new();
    let window = Window::open(JUMPY, &folder, "");
    window.until("a plain game", |picture| picture.at(5, 240) == [0; 3]);
    window.tap("F3");
    window.until("centre lines", |picture| {
        picture.at(5, 240) != [0; 3] && picture.at(160, 430) != [0; 3]
    });
}
