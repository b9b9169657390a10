//! All that a lesson may know about the world outside it.

use crate::keyboard::UsageLog;
use crate::keyboard::{Keys, MouseButton};
use crate::settings::{self, Setting};
use crate::{DVec2, Scancode};
use rand::SeedableRng;

/// A source of random numbers that gives the same ones on every computer.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The keys, the mouse, the settings and the time step of one update.
#[derive(Clone)]
pub struct Frame {
    /// The seconds that this update stands for: 1 / `fps`.
    pub dt: f64,
    pub(crate) keys: Keys,
    pub(crate) keys_before: Keys,
    pub(crate) mouse: DVec2,
    pub(crate) values: Vec<f64>,
    pub(crate) usage: UsageLog,
    settings: &'static [Setting],
    seed: u64,
}

impl Frame {
    /// Whether `key` is down.
    pub fn held(&self, key: Scancode) -> bool {
        self.usage.note_key(key.into());
        self.keys.contains(key)
    }

    /// Whether `key` went down on this very frame.
    pub fn pressed(&self, key: Scancode) -> bool {
        self.held(key) && !self.keys_before.contains(key)
    }

    /// Where the mouse is, in whole pixels of the game's picture. It starts in the middle.
    pub fn mouse(&self) -> DVec2 {
        self.usage.note_mouse();
        self.mouse
    }

    /// Whether a mouse button is down.
    pub fn mouse_held(&self, button: MouseButton) -> bool {
        self.usage.note_mouse();
        self.keys.contains(button)
    }

    /// Whether a mouse button went down on this very frame.
    pub fn mouse_pressed(&self, button: MouseButton) -> bool {
        self.mouse_held(button) && !self.keys_before.contains(button)
    }

    /// The value of a setting. One that is not in `SETTINGS` always has its default.
    pub fn get(&self, setting: Setting) -> f64 {
        match self.settings.iter().position(|listed| listed.name == setting.name) {
            Some(index) => self.values[index],
            None => {
                self.usage.note_unlisted_setting(setting.name);
                setting.default
            }
        }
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

    pub(crate) fn new(settings: &'static [Setting], seed: u64, mouse: DVec2) -> Frame {
        let (keys, keys_before, usage) = Default::default();
        let values = settings.iter().map(|setting| setting.default).collect();
        let mut frame = Frame { dt: 0.0, keys, keys_before, mouse, values, usage, settings, seed };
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
