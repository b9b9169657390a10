//! What a game has asked its `Frame` about.
//!
//! A game lists its keys nowhere, so this is how `common` learns which keys are the game's, whether
//! to record the mouse, and that a setting was left out of `SETTINGS`.

use crate::keys::{Key, Keys};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default, PartialEq)]
pub struct Questions {
    pub keys: Keys,
    /// Its position, or any of its buttons.
    pub mouse: bool,
    pub unlisted_settings: Vec<&'static str>,
}

/// One list of questions for a whole run. Every copy of a `Frame` writes in the same one, so
/// rewinding forgets nothing.
#[derive(Clone, Default)]
pub struct Notebook(Arc<Mutex<Questions>>);

impl Notebook {
    pub fn read(&self) -> Questions {
        self.open().clone()
    }

    pub fn note_key(&self, key: Key) {
        let mut questions = self.open();
        questions.keys = questions.keys.with(key, true);
    }

    pub fn note_mouse(&self) {
        self.open().mouse = true;
    }

    pub fn note_unlisted_setting(&self, name: &'static str) {
        let mut questions = self.open();
        if !questions.unlisted_settings.contains(&name) {
            questions.unlisted_settings.push(name);
        }
    }

    fn open(&self) -> MutexGuard<'_, Questions> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
