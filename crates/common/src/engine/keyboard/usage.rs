//! Which keys, and what else of its `Frame`, a game has used.
//!
//! A game lists its keys nowhere, so this is how `common` learns which keys are the game's, whether
//! to record the mouse, and that a setting was left out of `SETTINGS`.

use super::keys::{Key, Keys};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default, PartialEq)]
pub struct Usage {
    pub keys: Keys,
    /// Its position, or any of its buttons.
    pub mouse: bool,
    pub unlisted_settings: Vec<&'static str>,
    /// The first mistake of each kind in the game's `values`: its kind, and the warning.
    pub value_warnings: Vec<(&'static str, String)>,
}

/// The usage of a whole run. Every copy of a `Frame` writes in the same one, so
/// rewinding forgets nothing.
#[derive(Clone, Default)]
pub struct UsageLog(Arc<Mutex<Usage>>);

impl UsageLog {
    pub fn read(&self) -> Usage {
        self.open().clone()
    }

    pub fn note_key(&self, key: Key) {
        let mut usage = self.open();
        usage.keys = usage.keys.with(key, true);
    }

    pub fn note_mouse(&self) {
        self.open().mouse = true;
    }

    pub fn note_unlisted_setting(&self, name: &'static str) {
        let mut usage = self.open();
        if !usage.unlisted_settings.contains(&name) {
            usage.unlisted_settings.push(name);
        }
    }

    pub fn note_value_warning(&self, kind: &'static str, warning: impl FnOnce() -> String) {
        let mut usage = self.open();
        if usage.value_warnings.iter().all(|(noted, _)| *noted != kind) {
            usage.value_warnings.push((kind, warning()));
        }
    }

    fn open(&self) -> MutexGuard<'_, Usage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
