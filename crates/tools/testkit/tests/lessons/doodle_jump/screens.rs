//! The title, the end, the pictures and the high score.

use super::climber::Climber;
use super::{Phase, Sim, assets, hold};
use crate::area::Area;
use crate::settings::GROUND;
use crate::stage::STAGES;
use crate::world::World;
use common::Color;
use common::Scancode::{Right, Space};
use std::ops::Range;
use testkit::{Folder, Picture, Window, replay_text, run, wait_for};

/// The colour of "Press Space" and of "Space to climb again".
const ORANGE: [u8; 3] = [214, 72, 28];
const SCORE_FILE: &str = "how-games-move/doodle_jump.toml";

/// A short climb, and then Right and Space until the fall.
fn lost_game() -> Climber {
    let mut climber = Climber::new(3, &[]);
    assert!(climber.climb_to(900));
    while climber.sim.game.phase == Phase::Playing {
        climber.sim.step(&[Right]);
        climber.keys.push(vec![Right]);
    }
    climber
}

fn picture(replay: &str, flags: &str) -> Picture {
    let folder = Folder::new();
    folder.write("a.toml", replay);
    run("doodle_jump", &folder, &format!("--headless --replay a.toml --screenshot a.png {flags}"))
        .success();
    Picture::open(&folder.path.join("a.png"))
}

#[test]
fn space_starts_the_game_and_starts_a_new_one_after_a_fall() {
    let mut sim = Sim::new(3, &[]);
    let first_world: Vec<_> = sim.game.world.platforms.iter().map(|p| p.area).collect();
    hold(&mut sim, &[Right], 30);
    assert_eq!((sim.game.phase, sim.game.world.player.position.x), (Phase::Title, 220.0));
    assert!(hold(&mut sim, &[Space], 1).contains(&assets::START));

    let mut sim = lost_game().sim;
    let score = sim.game.world.score;
    assert!(sim.game.world.sounds.contains(&assets::LOSE));
    hold(&mut sim, &[Space], 100);
    assert_eq!(sim.game.world.score, score, "a late jump must not start a new game");
    hold(&mut sim, &[], 1);
    hold(&mut sim, &[Space], 1);
    assert!(sim.game.phase == Phase::Playing && sim.game.world.score < 20);
    assert_ne!(sim.game.world.platforms[2].area, first_world[2]);
}

#[test]
fn the_title_and_the_end_say_what_to_press() {
    let mut lost = lost_game();
    assert!(picture("frames = 1", "").find(ORANGE).is_some());
    assert!(
        picture(&lost.replay_text(3), "--frames 60").find(ORANGE).is_none_or(|(_, _, w, _)| w < 60)
    );
    lost.keys.extend(vec![Vec::new(); 60]);
    assert!(picture(&lost.replay_text(3), "").find(ORANGE).is_some_and(|(_, _, w, _)| w > 200));
}

#[test]
fn each_stage_has_its_own_paper() {
    let mut climber = Climber::new(3, &[]);
    for stage in &STAGES {
        assert!(climber.climb_to(stage.height as u32 + 800));
        let paper = picture(&climber.replay_text(3), "").find(stage.paper.rgb().into());
        assert!(paper.is_some_and(|(_, _, width, height)| width == 480 && height > 700));
    }
}

#[test]
fn the_player_faces_where_it_goes_and_squashes_on_landing() {
    // The x of each pixel of the player's green scarf, counted from the player's middle.
    let scarf = |frames, key| -> Vec<i32> {
        let picture = picture(&replay_text(frames, &[(1, "space"), (2, ""), (4, key)]), "");
        let is_scarf =
            |[red, green, blue]: [u8; 3]| red < 50 && green > 170 && blue.abs_diff(170) < 20;
        let pixels = (500..740).flat_map(|y| (190..290).map(move |x| (x, y)));
        pixels.filter(|&(x, y)| is_scarf(picture.at(x, y))).map(|(x, _)| x as i32 - 240).collect()
    };
    // Its loose end trails behind.
    assert!(scarf(4, "right").iter().sum::<i32>() < 0 && scarf(4, "left").iter().sum::<i32>() > 0);

    let trace = testkit::play("doodle_jump", "", 100, &[(1, "space"), (2, "")]);
    let landing = trace.rows.iter().rposition(|row| row.vy != 0.0).unwrap() + 2;
    let width = |xs: Vec<i32>| xs.iter().max().unwrap() - xs.iter().min().unwrap();
    assert!(width(scarf(landing, "")) > width(scarf(100, "")) + 5);
}

/// How many pixels have this ink in the band above a mark's line.
fn ink_above(picture: &Picture, line: usize, xs: Range<usize>, ink: Color) -> usize {
    let pixels = (line - 32..line - 4).flat_map(|y| xs.clone().map(move |x| (x, y)));
    pixels.filter(|&(x, y)| picture.at(x, y) == <[u8; 3]>::from(ink.rgb())).count()
}

/// Whether a platform lies well across the band above the line at `y`.
fn is_crossed(world: &World, y: f64, xs: Range<usize>) -> bool {
    let middle = Area::new(xs.start as f64 + 40.0, y - 18.0, xs.len() as f64 - 80.0, 1.0);
    world.platforms.iter().any(|platform| platform.area.overlaps(middle))
}

#[test]
fn no_platform_covers_the_label_of_a_stage() {
    let (clouds, xs) = (&STAGES[1], 16..176);
    let y = GROUND - clouds.height;
    let [crossed, clear] = [true, false].map(|wanted| {
        let mut climbs = (0..).map(|seed| {
            let mut climber = Climber::new(seed, &[]);
            assert!(climber.climb_to(3750));
            (seed, climber)
        });
        let fits = |world: &World| world.score < 3900 && is_crossed(world, y, xs.clone()) == wanted;
        let (seed, climber) = climbs.find(|(_, climber)| fits(&climber.sim.game.world)).unwrap();
        let line = (y - climber.sim.game.world.camera.round()) as usize;
        ink_above(&picture(&climber.replay_text(seed), ""), line, xs.clone(), clouds.ink)
    });
    assert!(clear > 300 && crossed == clear, "{crossed} of its {clear} pixels show");
}

#[test]
#[ignore = "needs a display"]
fn no_platform_covers_your_best() {
    // The line is above the first jump, and below the score.
    let (best, xs) = (500, 310..460);
    let y = GROUND - f64::from(best);
    let [crossed, clear] = [true, false].map(|wanted| {
        let mut worlds = (0..).map(|seed| (seed, Sim::new(seed, &[]).game.world));
        let (seed, world) =
            worlds.find(|(_, world)| is_crossed(world, y, xs.clone()) == wanted).unwrap();
        let folder = Folder::new();
        folder.write(SCORE_FILE, format!("format = 1\nhigh_score = {best}\n"));
        let window = jump_once(&folder, &format!("--seed {seed}"));
        window.tap("F12");
        let is_picture = |name: &String| name.ends_with(".png");
        let name = wait_for("a screenshot", || folder.names().into_iter().find(is_picture));
        window.close().success();
        let picture = Picture::open(&folder.path.join(name));
        ink_above(&picture, (y - world.camera) as usize, xs.clone(), STAGES[0].ink)
    });
    assert!(clear > 300 && crossed == clear, "{crossed} of its {clear} pixels show");
}

fn shows_a_card(picture: &Picture) -> bool {
    picture.find(ORANGE).is_some_and(|(_, _, width, _)| width > 150)
}

/// Opens the game, jumps once, and waits for the title to go.
fn jump_once(folder: &Folder, flags: &str) -> Window {
    let window = Window::open("doodle_jump", folder, flags);
    window.tap("space");
    window.until("the game to start", |picture| !shows_a_card(picture));
    window
}

#[test]
#[ignore = "needs a display"]
fn in_a_window_a_game_goes_from_the_title_to_the_end_and_back_and_stepping_earns_no_score() {
    let folder = Folder::new();
    let lost = lost_game();
    let window = Window::open("doodle_jump", &folder, "--seed 3 --trace trace.csv");
    window.until("the title", shows_a_card);
    // Paused, each press of the full stop is one frame with the keys that are held.
    window.tap("p");
    let mut held = Vec::new();
    for keys in &lost.keys {
        let name = |key: &common::Scancode| key.name().replace("Space", "space");
        let ups = held
            .iter()
            .filter(|key| !keys.contains(key))
            .map(|key| format!("keyup {} ", name(key)));
        let downs = keys
            .iter()
            .filter(|key| !held.contains(key))
            .map(|key| format!("keydown {} ", name(key)));
        window.xdo(&(ups.chain(downs).collect::<String>() + "key --delay 0 period"));
        held = keys.clone();
    }
    window.xdo("keyup Right key p");
    window.until("the end", shows_a_card);
    wait_for("a new game", || {
        window.tap("space");
        (!shows_a_card(&window.until("a picture", |_| true))).then_some(())
    });
    window.tap("m r");
    window.until("the title again", shows_a_card);
    window.close().success();
    let score = format!(",{}\n", lost.sim.game.world.score);
    assert!(folder.read("trace.csv").contains(&score) && !folder.has(SCORE_FILE));
}

#[test]
#[ignore = "needs a display"]
fn only_a_plain_run_keeps_its_score() {
    for (flags, keys, kept) in [
        ("", "m", true),
        ("--set gravity=2000", "m", false),
        ("--replay a.toml", "m", false),
        ("", "comma", false),
        ("", "period", false),
        ("", "Tab equal", false),
    ] {
        let folder = Folder::new();
        folder.write("a.toml", "frames = 1");
        let window = jump_once(&folder, flags);
        window.tap(keys);
        window.close().success();
        assert_eq!(folder.has(SCORE_FILE), kept, "{flags} {keys}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_damaged_score_and_a_missing_sound_device_do_not_stop_the_game() {
    let folder = Folder::new();
    folder.write(SCORE_FILE, "high_sc");
    let window =
        Window::start(testkit::command("doodle_jump", &folder, "").env("SDL_AUDIODRIVER", "none"));
    window.tap("space");
    window.until("the game to start", |picture| !shows_a_card(picture));
    let said = window.close().success().stderr;
    assert!(said.contains("damaged") && said.contains("No sound"), "{said}");
    assert_eq!(folder.read("how-games-move/doodle_jump-damaged-1.toml"), "high_sc");
}

#[test]
#[ignore = "needs a display"]
fn jumps_are_heard_unless_muted_or_rewound() {
    for (keys, heard) in [("space", true), ("m space", false), ("m space End m Home End", false)] {
        let folder = Folder::new();
        let mut command = testkit::command("doodle_jump", &folder, "--lab");
        command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "sound.raw");
        let window = Window::start(&mut command);
        window.tap(keys);
        window.xdo("sleep 0.6");
        window.close().success();
        let sound = std::fs::read(folder.path.join("sound.raw")).unwrap_or_default();
        assert_eq!(sound.iter().any(|&byte| byte != 0), heard, "{keys}");
    }
}
