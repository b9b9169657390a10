//! A lesson with no window, for tests that need to see inside it.

use crate::app::Program;
use crate::{Frame, Lesson, Scancode, settings};

/// Plays a lesson one frame at a time, with the keys that a test chooses.
#[derive(Clone)]
pub struct Simulation<L> {
    /// The lesson, to look at or to arrange.
    pub game: L,
    frame: Frame,
}

impl<L: Lesson> Simulation<L> {
    /// Starts the lesson as `--seed` and `--set` would.
    ///
    /// # Panics
    /// If a setting is unknown or out of range, since that is a mistake in the test.
    pub fn new(seed: u64, set: &[(&str, f64)]) -> Self {
        let known = &Program::of::<L>().settings;
        let mut frame = Frame::new(known, seed);
        for &(name, value) in set {
            if let Err(error) = settings::find(known, name).and_then(|i| known[i].check(value)) {
                panic!("{error}");
            }
            frame.set(&[(name.to_string(), value)]);
        }
        Simulation { game: L::new(&frame), frame }
    }

    /// Makes one update with these keys held.
    pub fn step(&mut self, keys: &[Scancode]) {
        self.frame.keys_before = self.frame.keys;
        self.frame.keys = keys.iter().copied().collect();
        self.game.update(&self.frame);
    }

    /// The settings, and the keys of the last update.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }
}
