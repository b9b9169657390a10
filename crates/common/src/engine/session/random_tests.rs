//! `frame.random()`, however it is called.

use super::tests::{give, play, session_of};
use crate::engine::lab::Command;
use crate::engine::timeline::Replay;
use crate::{Body, DVec2, Frame, Lesson, Random, RngExt, Screen, Simulation};
use rand::SeedableRng;
use std::collections::BTreeSet;

/// Its position is two throws, each from a call of its own.
#[derive(Clone)]
struct Dice([u32; 2]);

impl Lesson for Dice {
    fn new(frame: &Frame) -> Self {
        Dice([(); 2].map(|()| frame.random().random()))
    }

    fn update(&mut self, frame: &Frame) {
        *self = Dice::new(frame);
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(self.0.map(f64::from).into())
    }
}

/// Those of `new`, and then of each update.
fn throws(seed: u64) -> Vec<[u32; 2]> {
    let mut dice = Simulation::<Dice>::new(seed, &[]);
    let throw = |_| {
        let thrown = dice.game.0;
        dice.step(&[]);
        thrown
    };
    (0..50).map(throw).collect()
}

#[test]
fn every_call_on_every_frame_of_every_seed_gives_new_numbers() {
    let all: BTreeSet<_> = (0..10).flat_map(throws).flatten().collect();
    assert_eq!(all.len(), 10 * 50 * 2);
}

#[test]
fn the_numbers_are_those_that_stored_replays_were_played_with() {
    assert_eq!(throws(7)[0][0], Random::seed_from_u64(7).random::<u32>());
    assert_eq!(throws(7)[..2], [[237771264, 1475749996], [2902062474, 524170081]]);
}

#[test]
fn rewinding_restarting_and_the_second_playing_give_the_same_numbers_again() {
    let mut session = session_of::<Dice>(Replay { seed: 7, ..Replay::default() });
    play(&mut session, &[], 40);
    give(&mut session, &[Command::Restart]);
    play(&mut session, &[], 30);
    for (frame, update) in [(71, 31), (41, 1), (40, 40), (0, 0), (17, 17)] {
        give(&mut session, &[Command::Seek(frame)]);
        let expected = DVec2::from(throws(7)[update].map(f64::from));
        assert_eq!(session.timeline.now().sample.position, expected, "frame {frame}");
    }
    session.check_that_it_repeats();
    assert_eq!(session.take_requests(), []);
}
