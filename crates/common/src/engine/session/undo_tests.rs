//! Whatever replaces the rest of a recording, it can be brought back.

use super::Session;
use super::lab_tests::{press, words};
use super::link_tests::{at, opened, solo};
use super::tests::{Hopper, give, play, session, session_of};
use crate::engine::lab::Command;
use crate::engine::timeline::Replay;
use crate::input::Input;
use crate::{DVec2, Frame, Lesson, MouseButton, Scancode::*, Screen};

fn recording(session: &Session) -> Replay {
    session.timeline.replay().clone()
}

/// A run of 60 frames with a change of gravity, rewound to frame 10.
fn rewound() -> Session {
    let mut session = session();
    play(&mut session, &[Right], 30);
    give(&mut session, &[Command::Set(0, 2.0)]);
    play(&mut session, &[Space], 30);
    give(&mut session, &[Command::Seek(10)]);
    session
}

fn take_over(session: &mut Session) {
    give(session, &[Command::Pause]);
    play(session, &[Left], 5);
}

#[test]
fn each_way_to_lose_the_rest_says_so_and_u_swaps_the_two_recordings() {
    let step_with_a_key = |session: &mut Session| {
        session.handle(Input::KeyDown { key: Left, repeat: false }).unwrap();
        give(session, &[Command::StepOn]);
    };
    let ways: [fn(&mut Session); 4] = [
        take_over,
        step_with_a_key,
        |session| give(session, &[Command::Restart]),
        |session| give(session, &[Command::Set(0, 3.0), Command::Set(0, 3.5)]),
    ];
    for (lose, is_open) in ways.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let mut session = rewound();
        session.lab.open = is_open;
        let moment = |it: &Session| (recording(it), it.timeline.now().game.score());
        let old = moment(&session);
        assert!(!words(&mut session).contains("undo"));
        lose(&mut session);
        let new = moment(&session);
        assert!(new != old && words(&mut session).contains("press U"));
        for expected in [&old, &new, &old] {
            play(&mut session, &[U], 1);
            assert!(moment(&session) == *expected && session.paused);
        }
    }
}

#[test]
fn nothing_is_set_aside_if_nothing_is_lost() {
    let mut session = rewound();
    give(&mut session, &[Command::Seek(40), Command::Set(0, 3.0), Command::Seek(60)]);
    give(&mut session, &[Command::Restart, Command::Pause]);
    play(&mut session, &[U], 5);
    assert!(!words(&mut session).contains("undo") && session.timeline.frame() == 66);
}

#[test]
fn a_second_loss_does_not_lose_the_first_recording() {
    let (mut session, mut all) = (rewound(), Vec::new());
    for frame in [10, 5] {
        give(&mut session, &[Command::Seek(frame)]);
        all.insert(0, recording(&session));
        take_over(&mut session);
    }
    all.push(recording(&session));
    for expected in all {
        press(&mut session, "U undo");
        assert_eq!(recording(&session), expected);
    }
}

#[test]
fn a_replay_file_that_is_brought_back_is_played_again_by_r() {
    let mut session = at(10, "frames = 60", solo::<Hopper>());
    take_over(&mut session);
    give(&mut session, &[Command::Undo, Command::Restart]);
    assert_eq!((session.timeline.frame(), recording(&session).frames), (0, 60));
}

#[test]
fn an_edit_of_the_code_keeps_what_was_set_aside() {
    let mut session = rewound();
    let old = recording(&session);
    take_over(&mut session);
    let mut edited = opened(&session.handover(), solo::<Hopper>());
    give(&mut edited, &[Command::Undo]);
    assert_eq!((recording(&edited), edited.timeline.frame()), (old, 10));
}

/// It reads U and the mouse.
#[derive(Clone)]
struct Clicker;

impl Lesson for Clicker {
    fn new(_: &Frame) -> Self {
        Clicker
    }

    fn update(&mut self, frame: &Frame) {
        let _ = (frame.held(U), frame.mouse());
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
fn a_game_that_reads_u_keeps_it_and_the_button_brings_back_what_a_click_replaced() {
    let mut session = session_of::<Clicker>(Replay::default());
    play(&mut session, &[], 60);
    give(&mut session, &[Command::Seek(10), Command::Pause]);
    session
        .handle(Input::MouseDown(MouseButton::Left, session.lab.layout().game.centre()))
        .unwrap();
    play(&mut session, &[U], 5);
    assert!(recording(&session).keys_at(15).contains(U) && recording(&session).frames == 15);
    assert!(!words(&mut session).contains("press U"));
    press(&mut session, "undo");
    assert_eq!(recording(&session).frames, 60);
}

#[test]
fn a_finger_brings_it_back_on_a_phone() {
    let mut session = rewound();
    session.lab.is_touch = true;
    session.lab.set_room(DVec2::new(360.0, 520.0));
    take_over(&mut session);
    assert!(!words(&mut session).contains("press U"));
    assert!(session.lab.targets().iter().all(|it| it.w.min(it.h).round() >= 44.0));
    press(&mut session, "undo");
    assert_eq!(recording(&session).frames, 60);
}
