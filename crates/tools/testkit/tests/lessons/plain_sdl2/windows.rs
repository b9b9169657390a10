//! Each step in a real window, with real keys.

use super::program;
use std::time::Duration;
use testkit::{Folder, Picture, Window, root};

const YELLOW: [u8; 3] = [255, 255, 0];
const RED: [u8; 3] = [255, 0, 0];
const GRASS: [u8; 3] = [60, 160, 60];
const SKY: [u8; 3] = [200, 230, 255];

fn open(name: &str, words: &str, color: [u8; 3]) -> Window {
    let mut command = program(name);
    command.args(words.split_whitespace()).env("SDL_RENDER_DRIVER", "software");
    Window::showing(command.env("SDL_AUDIODRIVER", "dummy"), move |it| it.find(color).is_some())
}

fn corner(picture: &Picture, color: [u8; 3]) -> (usize, usize) {
    picture.find(color).map_or((0, 0), |(x, y, ..)| (x, y))
}

fn platform_lefts(window: &Window) -> [usize; 4] {
    let picture = window.until("the platforms", |it| it.at(0, 470) == GRASS);
    [365, 275, 185, 95].map(|y| (0..320).position(|x| picture.at(x, y) == GRASS).unwrap())
}

/// How many times the square leaves the ground while Space is held for two seconds.
fn jumps_while_held(name: &str) -> usize {
    let window = open(name, "", YELLOW);
    window.xdo("keydown space");
    window.until("a jump", |it| corner(it, YELLOW).1 < 420);
    std::thread::sleep(Duration::from_secs(2));
    let later = (0..8).filter(|_| corner(&window.until("a picture", |_| true), YELLOW).1 < 420);
    1 + usize::from(later.count() > 0)
}

#[test]
#[ignore = "needs a display"]
fn nothing_shows_without_present_and_it_smears_without_clear() {
    let window = Window::showing(&mut program("sdl_3_no_present"), |_| true);
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(window.until("a picture", |_| true).find(YELLOW), None);
    window.close().success();
    let width = |it: &Picture| it.find(YELLOW).map_or(0, |(_, _, width, _)| width);
    open("sdl_4_no_clear", "", YELLOW).until("a smear", |it| width(it) > 100);
    let window = open("sdl_5_rectangle", "", YELLOW);
    window.until("a square further on", |it| corner(it, YELLOW).0 > 100 && width(it) == 30);
    window.tap("Escape");
    window.finish().success();
}

#[test]
#[ignore = "needs a display"]
fn an_event_gives_one_step_and_the_state_repeats_a_jump() {
    let window = open("sdl_6_key_events", "", YELLOW);
    window.tap("Right Right Right Left");
    window.until("two steps in all", |it| corner(it, YELLOW).0 == 8);
    drop(window);
    assert_eq!(["sdl_7_key_state", "sdl_8_keys"].map(jumps_while_held), [2, 1]);
}

#[test]
#[ignore = "needs a display"]
fn a_freeze_becomes_a_leap_until_the_clock_drops_it() {
    for (name, leaps) in
        [("sdl_9_slow_computer", false), ("sdl_10_fixed_step", true), ("sdl_11_clock", false)]
    {
        let window = open(name, "", YELLOW);
        window.xdo("keydown f sleep 0.3 keydown Left");
        // A leap of 240 px takes it out of sight, and single steps do not.
        let picture = window.until("a move", |it| corner(it, YELLOW).0 != 145);
        window.xdo("keyup f keyup Left");
        assert_eq!(picture.find(YELLOW).is_none(), leaps, "{name}");
    }
}

#[test]
#[ignore = "needs a display"]
fn the_picture_is_loaded_for_each_frame_and_then_once() {
    let loads = ["sdl_12_reloading", "sdl_13_picture"].map(|name| {
        let window = open(name, "", SKY);
        window.until("the player", |it| it.at(160, 435) != SKY && it.at(145, 420) == SKY);
        window.xdo("keydown Right");
        window.until("a move", |it| it.at(160, 435) == SKY);
        window.close().success().stdout.lines().count()
    });
    assert!(loads[0] > 3 && loads[1] == 1, "{loads:?}");
}

#[test]
#[ignore = "needs a display"]
fn a_jump_reaches_the_speaker_and_no_speaker_is_no_error() {
    let folder = Folder::new();
    let mut command = program("sdl_14_sound");
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", folder.path.join("heard"));
    let window = Window::start(&mut command);
    let is_heard = || std::fs::read(folder.path.join("heard")).unwrap().iter().any(|&it| it != 0);
    assert!(!is_heard());
    window.tap("space");
    testkit::wait_for("the sound", || is_heard().then_some(()));
    drop(window);

    let window = Window::start(program("sdl_14_sound").env("SDL_AUDIODRIVER", "none"));
    window.tap("space");
    testkit::assert_has(&window.close().success().stderr, &["there is no speaker"]);
}

#[test]
#[ignore = "needs a display"]
fn a_seed_decides_the_platforms_and_one_generator_makes_them_differ() {
    let lefts = |name, words| platform_lefts(&open(name, words, GRASS));
    let (same, random) = (lefts("sdl_15_same_seed", ""), lefts("sdl_16_random", ""));
    assert!(same == [random[0]; 4] && random != same);
    assert_eq!(lefts("sdl_17_settings", ""), random);
    assert_ne!(lefts("sdl_17_settings", "seed=8"), random);
}

#[test]
#[ignore = "needs a display"]
fn each_step_of_the_library_plays_the_same_game() {
    let drafts = std::fs::read_dir(root().join("crates/plain_sdl2/examples")).unwrap().flatten();
    let drafts = drafts.map(|draft| draft.file_name().into_string().unwrap());
    let is_late = |name: &String| name.split('_').nth(1).unwrap().parse::<u32>().unwrap() >= 18;
    for name in drafts.filter(is_late).chain(["plain_sdl2".into()]) {
        let window = open(&name, "gravity=3", RED);
        window.xdo("keydown Right");
        window.until("the right wall", |it| corner(it, RED) == (290, 420));
        window.tap("space");
        window.until("a jump", |it| (1..420).contains(&corner(it, RED).1));
        window.close().success();
    }
}
