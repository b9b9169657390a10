//! A key that the game reads is the game's, and so is the text that it asks for.

use super::Session;
use super::lab_tests::words;
use super::link_tests::{opened, solo};
use super::tests::{give, play, session_of};
use crate::engine::lab::Command;
use crate::engine::timeline::Replay;
use crate::input::Input;
use crate::{Frame, Lesson, Scancode::*, Screen, Value};

/// It takes a name until Return, and then counts the presses of R and Esc.
#[derive(Clone, Default)]
struct Form {
    name: String,
    is_done: bool,
    presses: u32,
}

impl Lesson for Form {
    fn new(_frame: &Frame) -> Self {
        Form::default()
    }

    fn update(&mut self, frame: &Frame) {
        if self.is_done {
            self.presses += u32::from(frame.pressed(R)) + u32::from(frame.pressed(Escape));
        } else {
            self.name += frame.typed();
            self.is_done = frame.pressed(Return);
        }
    }

    fn draw(&self, _screen: &mut Screen) {}

    fn values(&self) -> Vec<Value> {
        vec![Value::text("all", format!("{} {}", self.name, self.presses))]
    }
}

fn form_with(text: &str) -> Session {
    let mut session = session_of::<Form>(Replay::default());
    play(&mut session, &[], 1);
    for letter in text.chars() {
        session.handle(Input::Typed(letter)).unwrap();
        play(&mut session, &[M, P, G, Comma], 2);
    }
    session
}

#[test]
fn typing_gives_no_command_and_a_link_at_any_rate_holds_the_text() {
    let mut session = form_with("Em\"ma 你");
    assert!(
        !session.muted && !session.paused && session.lab.choices.views_switched(true).is_empty()
    );
    assert!(words(&mut session).contains("|Em\"ma 你 0|"));
    give(&mut session, &[Command::Seek(0), Command::Set(0, 7.0), Command::Seek(u64::MAX)]);
    assert!(words(&mut opened(&session.link(), solo::<Form>())).contains("|Em\"ma 你 0|"));
}

#[test]
fn a_command_moves_to_its_spare_key_only_while_the_game_has_its_own() {
    let mut session = form_with("a");
    testkit::assert_has(&words(&mut session), &["F2 pause", "F5 restart", "F4 mute"]);
    play(&mut session, &[F4], 1);
    assert!(session.muted);

    for key in [Return, M, F2, R, Escape] {
        play(&mut session, &[key], 3);
    }
    assert!(!session.muted && !session.paused && !session.is_finished());
    testkit::assert_has(&words(&mut session), &["|a 2|", "P pause", "F5 restart", "F10 quit"]);
    play(&mut session, &[F10], 1);
    assert!(session.is_finished());
}
