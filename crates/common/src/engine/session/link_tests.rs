//! What is shared is what was seen.

use super::lab_tests::{drag, in_view, press, words};
use super::race_tests::hoppers;
use super::tests::{Hopper, give, play};
use super::{Session, Start};
use crate::engine::lab::Command;
use crate::engine::picture::View;
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::Programs;
use crate::{Body, DVec2, Frame, Lesson, Random, RngExt, Scancode::*, Screen, Setting};
use rand::SeedableRng;

const JUMP_AT_31: &str = "frames = 120\nevents = [{ frame = 31, keys = ['space'] }]";

/// Opens a link as the page does, by way of its text.
pub fn opened(link: &Start, programs: Programs) -> Session {
    crate::engine::picture::measure_text_with(crate::engine::desktop::paint::text_width);
    let link = Start::from_link(&link.to_link(), programs).unwrap();
    let (replay, fitted) = link.run_for(programs, 0).unwrap();
    let mut session =
        Session::begin(programs.leader.blueprint, &link, replay, fitted.follower).unwrap();
    session.open(&link).unwrap();
    session
}

pub fn at(frame: u64, replay: &str, programs: Programs) -> Session {
    let mut link = Start::default();
    link.use_replay(replay).unwrap();
    (link.at, link.look.open) = (Some(frame), true);
    opened(&link, programs)
}

pub fn solo<L: Lesson>() -> Programs {
    Programs::solo(Blueprint::of::<L>())
}

/// The picture as it is saved, which has no passing notices.
fn picture(session: &mut Session) -> View {
    session.settle_race().unwrap();
    session.screenshot().unwrap()
}

/// The frame, and each program's state and settings.
fn moment(session: &mut Session) -> String {
    session.settle_race().unwrap();
    let (timeline, follower) = (&session.timeline, session.follower.as_ref());
    let mut names = vec!["gravity".to_string(), "fps".to_string()];
    names.extend(["old.gravity", "old.fps"].map(String::from));
    let values: Vec<_> =
        names.iter().map(|name| timeline.replay().value_at(name, timeline.frame() + 1)).collect();
    let games = follower.iter().map(|it| it.timeline.now()).chain([timeline.now()]);
    format!("{values:?} {:?}", Vec::from_iter(games.map(|now| (now.sample, now.game.score()))))
}

fn any_action(session: &mut Session, random: &mut Random) {
    let lab_keys = [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, G, L, H, C, Z, E];
    let other_keys = [B, F, F3, PageUp, PageDown, Minus, Equals, Comma, Period, LeftBracket, End];
    let command = match random.random_range(0..14) {
        0 | 1 => return play(session, &[[Left, Right, Space][random.random_range(0..3)]], 9),
        2 => return play(session, &[], random.random_range(1..50)),
        3 | 4 => return play(session, &[lab_keys[random.random_range(0..lab_keys.len())]], 0),
        5 => return play(session, &[other_keys[random.random_range(0..other_keys.len())]], 0),
        6 => {
            let mut point = || in_view(session, random.random_range(0.0..640.0), 300.0);
            let (from, to) = (point(), point() - DVec2::Y * 90.0);
            return drag(session, from, to);
        }
        7 | 8 => Command::Pause,
        9 => Command::Seek(random.random_range(0..150)),
        10 => Command::Set(0, random.random_range(0.5..4.0)),
        11 => Command::Set(1, random.random_range(20.0..90.0)),
        12 if session.follower.as_ref().is_some_and(|it| !it.shares("gravity")) => {
            Command::SetFollower(0, random.random_range(0.5..4.0))
        }
        12 if session.follower.as_ref().is_some_and(|it| !it.shares("fps")) => {
            Command::SetFollower(1, random.random_range(20.0..90.0))
        }
        _ if random.random() => Command::Undo,
        _ => Command::Restart,
    };
    give(session, &[command]);
}

#[test]
fn after_any_lab_actions_the_link_and_the_saved_replay_open_what_was_seen() {
    let races = [("gravity=2", ""), ("", "gravity=3"), ("fps=45", ""), ("", "")];
    let all = [solo::<Hopper>(); 3].into_iter().chain(races.map(|(old, new)| hoppers(old, new)));
    for (seed, programs) in (0..21).zip(all.cycle()) {
        let mut random = Random::seed_from_u64(seed);
        let mut session = at(0, if seed % 2 == 0 { JUMP_AT_31 } else { "frames = 0" }, programs);
        for step in 0..40 {
            any_action(&mut session, &mut random);
            session.view().unwrap();
            if !session.paused {
                continue;
            }
            // A link has one recording, and so no button for the others.
            let takes = std::mem::take(&mut session.takes);
            let (seen, expected) = (picture(&mut session), moment(&mut session));
            session.takes = takes;
            let mut from_link = opened(&session.link(), programs);
            assert_eq!(moment(&mut from_link), expected, "seed {seed}, step {step}");
            for (one, other) in picture(&mut from_link).layers.iter().zip(&seen.layers) {
                let differing = one.shapes.iter().zip(&other.shapes).find(|(a, b)| a != b);
                assert!(one == other, "seed {seed}, step {step}: {differing:?}");
            }
            assert!(picture(&mut from_link) == seen, "seed {seed}, step {step}");

            let saved = session.timeline.recording().to_save().to_text().0;
            let mut from_file = at(session.timeline.frame(), &saved, programs);
            assert_eq!(moment(&mut from_file), expected, "seed {seed}, step {step}: {saved}");
        }
    }
}

#[test]
fn a_race_is_saved_with_both_sides_only_if_one_would_give_another_race() {
    let mut session = at(10, JUMP_AT_31, hoppers("gravity=2", ""));
    let saved = |session: &Session| session.timeline.recording().to_save().to_text().0;
    assert!(!saved(&session).contains("race") && !saved(&session).contains("old"));
    give(&mut session, &[Command::SetFollower(0, 3.0)]);
    testkit::assert_has(&saved(&session), &["old.program", "race = true", "old.gravity = 3.0"]);
    let alone = at(60, &saved(&session), solo::<Hopper>());
    assert_eq!(
        alone.timeline.now().sample,
        at(60, JUMP_AT_31, solo::<Hopper>()).timeline.now().sample
    );
}

#[test]
fn numbers_that_cannot_be_are_ignored_and_words_are_refused() {
    let read = |name: &str, value: &str| {
        let mut fields = at(5, JUMP_AT_31, solo::<Hopper>()).link().to_link();
        fields.extend([("show", "ruler,zoom"), (name, value)].map(|(a, b)| (a.into(), b.into())));
        Start::from_link(&fields, solo::<Hopper>())
    };
    let names = "view.span view.zoom view.tab view.slider view.top_slider view.axis view.ruler \
        view.axes view.focus run.seen run.speed run.source run.end run.old_path changed.fps new.field";
    for name in names.split(' ') {
        for number in ["-1", "1e300", "NaN", "0"] {
            for count in [0, 1, 2, 4, 10, 11] {
                let link = read(name, &vec![number; count].join(",")).unwrap();
                let mut session = opened(&link, solo::<Hopper>());
                session.view().unwrap();
                play(&mut session, &[PageDown, R], 2);
                session.view().unwrap();
            }
        }
    }
    assert!(read("view.span", "long").is_err() && read("before", "1,x").is_err());
}

const GRAVITY: Setting = Setting::new("gravity", 1.5, 1.0..=2.0, "px/frame²", "The pull");

/// `Hopper`, edited: it only falls, and gravity has another default and another range.
#[derive(Clone)]
struct Edited(f64);

impl Lesson for Edited {
    const SETTINGS: &[Setting] = &[GRAVITY];

    fn new(_: &Frame) -> Self {
        Edited(0.0)
    }

    fn update(&mut self, frame: &Frame) {
        self.0 += frame.get(GRAVITY);
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(DVec2::new(50.0, self.0))
    }
}

#[test]
fn new_code_takes_over_at_the_same_frame_with_the_old_path_and_the_chosen_values() {
    let mut old = at(0, "frames = 0", solo::<Hopper>());
    give(&mut old, &[Command::Pause]);
    play(&mut old, &[Space], 20);
    give(&mut old, &[Command::Set(0, 4.0)]);
    play(&mut old, &[], 10);

    let mut new = opened(&old.handover(), solo::<Edited>());
    assert_eq!((new.timeline.frame(), new.paused), (30, false));
    assert_eq!(new.timeline.now().sample.position.y, 20.0 * 1.5 + 10.0 * 2.0);
    assert!(new.timeline.replay().keys_at(5).contains(Space));
    assert_eq!(new.lab.old.leader.body[30], old.timeline.now().sample);
    testkit::assert_has(&words(&mut new), &["New code, at frame 30", "··· before"]);
}

#[test]
fn restart_and_play_at_the_end_keep_the_players_value_from_the_start() {
    for commands in [&[Command::Restart][..], &[Command::Seek(u64::MAX), Command::Pause]] {
        let mut session = at(20, JUMP_AT_31, solo::<Hopper>());
        give(&mut session, &[Command::Set(0, 2.0)]);
        let mut session = opened(&session.link(), solo::<Hopper>());
        give(&mut session, commands);
        assert_eq!((session.timeline.frame(), session.paused), (0, false));
        for _ in 0..40 {
            assert_eq!(session.timeline.setting(0), 2.0);
            play(&mut session, &[], 1);
        }
        assert_eq!(session.lab.old.leader.body[0].frame, 0);
    }
}

#[test]
fn a_race_stops_at_the_end_of_its_replay_and_a_slider_for_one_side_draws_both_its_paths() {
    let mut session = at(10, JUMP_AT_31, hoppers("gravity=2", ""));
    press(&mut session, "8 more");
    press(&mut session, "H heights");
    give(&mut session, &[Command::SetFollower(0, 4.0)]);
    testkit::assert_has(&words(&mut session), &["● 210 px", "■ 60 px", "○ 110 px"]);
    give(&mut session, &[Command::Pause]);
    play(&mut session, &[], 200);
    assert_eq!((session.timeline.frame(), session.paused), (120, true));
}

#[test]
fn where_a_race_begins_to_differ_the_heights_are_of_that_jump_and_not_the_one_before() {
    let two_jumps = "frames = 160\nevents = [{ frame = 1, keys = ['space'] }, \
        { frame = 2, keys = [] }, { frame = 43, keys = ['space'] }]";
    let mut session = at(42, two_jumps, hoppers("gravity=0.9999999999", ""));
    give(&mut session, &[Command::SetFollower(0, 0.8), Command::Set(0, 0.9)]);
    let mut session = at(160, &session.timeline.recording().to_save().to_text().0, hoppers("", ""));
    session.settle_race().unwrap();
    play(&mut session, &[H, F], 0);
    assert_eq!(session.timeline.frame(), 44);
    testkit::assert_has(&words(&mut session), &["● 232.3 px", "■ 260 px"]);
}
