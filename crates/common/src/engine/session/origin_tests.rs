//! Which settings of a recording reach a copy of its game, and each side of a race.

use super::Session;
use super::tests::Hopper;
use crate::engine::runtime::{Blueprint, RaceSide};
use crate::engine::timeline::{Programs, Replay};
use crate::{DVec2, Setting};

const PUSH: Setting = Setting::new("push", 1.0, 0.0..=3.0, "px/frame²", "");
const GRAVITY: Setting = Setting::new("gravity", 2.0, 0.1..=10.0, "px/frame²", "");
const JUMP: Setting = Setting::new("jump", 22.0, 0.0..=50.0, "px/frame", "");
const WIND: Setting = Setting::switch("Wind", false, "");
const WEAK_GRAVITY: Setting = Setting { max: 5.0, ..GRAVITY };

fn game(title: &'static str, width: f64, settings: &[Setting]) -> RaceSide {
    let (size, settings) = (DVec2::new(width, 480.0), [settings, &[Setting::fps(60.0)]].concat());
    let blueprint = Blueprint { title, size, settings, ..Blueprint::of::<Hopper>().clone() };
    let name = format!("crate_{}", blueprint.settings[0].name).leak();
    RaceSide { name, set: "", blueprint: Box::leak(Box::new(blueprint)) }
}

fn jumpy() -> RaceSide {
    game("Jumpy", 320.0, &[PUSH, GRAVITY, JUMP])
}

fn turtle() -> RaceSide {
    game("Turtle", 800.0, &[WEAK_GRAVITY, JUMP])
}

fn alone(leader: RaceSide) -> Programs {
    Programs { leader, follower: None }
}

fn opened(programs: Programs, text: &str) -> (Session, String) {
    let mut replay = Replay::parse(text).unwrap().0;
    let fitted = programs.fit(&mut replay, &[]).unwrap();
    let mut session = Session::new(programs.leader.blueprint, replay).unwrap();
    match fitted.follower {
        Some(plan) => session.race_against(plan).unwrap(),
        None => session.timeline.set_programs(programs),
    }
    (session, fitted.warnings.concat())
}

/// At 30 fps. From frame 5 it has this gravity, and a jump of 9.
fn recording(programs: Programs, gravity: u32) -> String {
    let text = format!(
        "frames = 9\nevents = [{{ frame = 1, set = {{ fps = 30 }} }}, \
         {{ frame = 5, set = {{ gravity = {gravity}, jump = 9 }} }}]"
    );
    opened(programs, &text).0.timeline.recording().to_save().to_text().0
}

fn shares(from: RaceSide, to: RaceSide) -> bool {
    opened(alone(to), &recording(alone(from), 3)).0.timeline.fps() == 30.0
}

#[test]
fn a_copy_shares_settings_with_its_origin_in_both_directions_and_not_with_another_game() {
    let copies = [
        game("Jumpy", 500.0, &[WIND]),
        game("My \"own\" \\ 游戏\n", 320.0, &[PUSH, GRAVITY, JUMP]),
        game("Mine", 320.0, &[PUSH, WIND, JUMP]),
        game("Mine", 320.0, &[JUMP]),
        game("Mine", 320.0, &[]),
        game("Mine", 500.0, &[PUSH, GRAVITY, JUMP, WIND]),
        game("My game", 640.0, &[GRAVITY, JUMP]),
    ];
    for (n, copy) in copies.into_iter().enumerate() {
        assert!(shares(jumpy(), copy) && shares(copy, jumpy()) && shares(copy, copy), "copy {n}");
        assert!(!shares(turtle(), copy) && !shares(copy, turtle()), "copy {n}");
    }
}

#[test]
fn games_with_no_title_and_no_size_are_known_by_their_crates() {
    let [one, other] = [GRAVITY, JUMP].map(|setting| game("My game", 640.0, &[setting]));
    assert!(shares(one, one) && !shares(one, other));
}

#[test]
fn a_value_that_a_copy_does_not_allow_is_left_out_and_one_that_was_never_allowed_is_refused() {
    let (text, copy) = (recording(alone(jumpy()), 7), game("Jumpy", 320.0, &[WEAK_GRAVITY, JUMP]));
    let (session, warnings) = opened(alone(copy), &text);
    let last = |name| session.timeline.replay().value_at(name, 9);
    assert_eq!((last("gravity"), last("jump")), (Some(2.0), Some(9.0)));
    testkit::assert_has(&warnings, &["left out: gravity"]);

    let mut edited = Replay::parse(&text.replace("7.0", "70.0")).unwrap().0;
    assert!(alone(jumpy()).fit(&mut edited, &[]).is_err());
}

#[test]
fn in_a_race_each_side_takes_only_the_settings_of_its_own_game() {
    let race = |old, leader| Programs { leader, follower: Some(old) };
    let (own, untouched) = ([30.0, 3.0, 9.0], [60.0, 2.0, 22.0]);
    let third = game("Third", 100.0, &[WIND, JUMP, Setting { max: 9.0, ..GRAVITY }]);
    for (made_by, played_by, expected) in [
        (alone(jumpy()), race(turtle(), jumpy()), [untouched, own]),
        (alone(turtle()), race(turtle(), jumpy()), [own, untouched]),
        (alone(third), race(turtle(), jumpy()), [untouched, untouched]),
        (race(turtle(), jumpy()), race(turtle(), jumpy()), [own, own]),
        (race(turtle(), jumpy()), race(third, jumpy()), [untouched, own]),
    ] {
        let (session, warnings) = opened(played_by, &recording(made_by, 3));
        let follower = &session.follower.as_ref().unwrap().timeline;
        let found = [follower, &session.timeline].map(|timeline| {
            ["fps", "gravity", "jump"].map(|name| timeline.replay().value_at(name, 99).unwrap())
        });
        assert_eq!(found, expected);
        let untouched_sides = expected.iter().filter(|&&side| side == untouched).count();
        assert_eq!(warnings.matches("another game").count(), untouched_sides);
        assert!(expected[0] != own || follower.replay().frames == 9);
    }
}
