//! All that a lesson may know about the world outside it.

use crate::input::Keys;
use crate::settings::{self, Setting};
use rand::SeedableRng;
use sdl2::keyboard::Scancode;
use std::cell::Cell;

/// A source of random numbers that gives the same ones on every computer.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The keys, the settings and the time step of one update.
#[derive(Clone)]
pub struct Frame {
    /// The seconds that this update stands for: 1 / `fps`.
    pub dt: f64,
    pub(crate) keys: Keys,
    pub(crate) keys_before: Keys,
    /// The keys that the lesson has asked about so far.
    pub(crate) keys_used: Cell<Keys>,
    pub(crate) values: Vec<f64>,
    settings: &'static [Setting],
    seed: u64,
}

impl Frame {
    /// Whether `key` is down.
    pub fn held(&self, key: Scancode) -> bool {
        self.keys_used.set(self.keys_used.get().with(key, true));
        self.keys.contains(key)
    }

    /// Whether `key` went down on this very frame.
    pub fn pressed(&self, key: Scancode) -> bool {
        self.held(key) && !self.keys_before.contains(key)
    }

    /// The value of a setting. One that is not in `SETTINGS` always has its default.
    pub fn get(&self, setting: Setting) -> f64 {
        let index = self.settings.iter().position(|listed| listed.name == setting.name);
        index.map_or(setting.default, |index| self.values[index])
    }

    /// Whether a [switch](Setting::switch) is on.
    pub fn is_on(&self, switch: Setting) -> bool {
        self.get(switch) != 0.0
    }

    /// Random numbers from the run's seed. Call this once, in `new`, and keep the result:
    /// every call starts the same numbers again.
    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    pub(crate) fn new(settings: &'static [Setting], seed: u64) -> Frame {
        let (keys, keys_before, keys_used) = Default::default();
        let values = settings.iter().map(|setting| setting.default).collect();
        let mut frame = Frame { dt: 0.0, keys, keys_before, keys_used, values, settings, seed };
        frame.dt = 1.0 / frame.fps();
        frame
    }

    /// Changes settings by name, passing over any that this lesson does not have.
    pub(crate) fn set(&mut self, changes: &[(String, f64)]) {
        for (name, value) in changes {
            if let Ok(index) = settings::find(self.settings, name) {
                self.values[index] = *value;
            }
        }
        self.dt = 1.0 / self.fps();
    }

    /// `fps` is always the last setting.
    pub(crate) fn fps(&self) -> f64 {
        self.values[self.values.len() - 1]
    }
}
