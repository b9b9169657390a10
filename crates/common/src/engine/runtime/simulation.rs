//! A lesson with no window, for tests that need to see inside it.

use super::blueprint::Blueprint;
use crate::engine::keyboard::{Keys, MouseButton};
use crate::frame::Frame;
use crate::lesson::Lesson;
use crate::{DVec2, Scancode, settings};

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
        let blueprint = Blueprint::of::<L>();
        let (known, mut frame) = (&blueprint.settings, blueprint.first_frame(seed));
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
        self.step_with_mouse(keys, self.frame.mouse, &[]);
    }

    /// Makes one update with these keys held, the mouse here, and these of its buttons held.
    pub fn step_with_mouse(&mut self, keys: &[Scancode], mouse: DVec2, buttons: &[MouseButton]) {
        let keys: Keys = keys.iter().copied().collect();
        self.frame.advance(buttons.iter().fold(keys, |keys, &button| keys.with(button, true)));
        self.frame.mouse = mouse;
        self.game.update(&self.frame);
    }

    /// Makes one update on which this text is typed, and no key is held.
    pub fn step_with_text(&mut self, text: &str) {
        self.frame.advance(Keys::default());
        self.frame.typed = text.into();
        self.game.update(&self.frame);
    }

    /// The settings, and the keys of the last update.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }
}
