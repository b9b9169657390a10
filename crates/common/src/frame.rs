//! All that a lesson may know about the world outside it.

use crate::engine::keyboard::UsageLog;
use crate::engine::keyboard::{Keys, MouseButton};
use crate::settings::{self, Setting};
use crate::{DVec2, Scancode};
use rand::{RngExt, SeedableRng};
use std::sync::atomic::{AtomicU64, Ordering};

/// A source of random numbers that gives the same ones on every computer.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The keys, the mouse, the settings and the time step of one update.
#[derive(Clone)]
pub struct Frame {
    /// The seconds that this update stands for: 1 / `fps`.
    pub dt: f64,
    pub(crate) keys: Keys,
    keys_before: Keys,
    pub(crate) mouse: DVec2,
    pub(crate) typed: String,
    pub(crate) values: Vec<f64>,
    pub(crate) usage: UsageLog,
    settings: &'static [Setting],
    seed: u64,
    /// The updates since `new`, counting this one.
    updates: u64,
    random_calls: Counter,
    typed_calls: Counter,
}

/// Counts behind a `&`. A copy counts by itself, so a rewound game gets the same numbers again.
#[derive(Default)]
struct Counter(AtomicU64);

impl Clone for Counter {
    fn clone(&self) -> Counter {
        Counter(self.0.load(Ordering::Relaxed).into())
    }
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

    /// The text that was typed on this frame, with any keyboard or input method.
    ///
    /// Call it on every frame that takes text: for as long as you do, the letters are no commands.
    pub fn typed(&self) -> &str {
        self.typed_calls.0.fetch_add(1, Ordering::Relaxed);
        &self.typed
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

    /// Random numbers. Each call gives new ones, which are decided by the run's seed, the frame,
    /// and the calls before it on that frame.
    pub fn random(&self) -> Random {
        let call = self.random_calls.0.fetch_add(1, Ordering::Relaxed);
        let mixed = |seed, number: u64| Random::seed_from_u64(seed).random::<u64>() ^ number;
        Random::seed_from_u64(match (self.updates, call) {
            (0, 0) => self.seed,
            _ => mixed(mixed(self.seed, self.updates), call),
        })
    }

    pub(crate) fn new(settings: &'static [Setting], seed: u64, mouse: DVec2) -> Frame {
        let (dt, keys, keys_before, usage, updates, random_calls) = Default::default();
        let values = settings.iter().map(|setting| setting.default).collect();
        let mut frame = Frame {
            dt,
            keys,
            keys_before,
            mouse,
            typed: String::new(),
            values,
            usage,
            settings,
            seed,
            updates,
            random_calls,
            typed_calls: Counter::default(),
        };
        frame.dt = 1.0 / frame.fps();
        frame
    }

    /// Becomes the frame of the next update, on which these keys are held.
    pub(crate) fn advance(&mut self, keys: Keys) {
        (self.keys_before, self.keys) = (self.keys, keys);
        (self.updates, self.random_calls) = (self.updates + 1, Counter::default());
        (self.typed, self.typed_calls) = Default::default();
    }

    /// Whether the game has asked for the text of this frame.
    pub(crate) fn takes_text(&self) -> bool {
        self.typed_calls.0.load(Ordering::Relaxed) > 0
    }

    /// Whether this is the first update since `new`.
    pub(crate) fn is_first(&self) -> bool {
        self.updates == 1
    }

    /// Gives the frame for `new`, and makes this one the first update after it. So a game that
    /// starts again gets the same random numbers again.
    pub(crate) fn restart(&mut self) -> Frame {
        self.updates = 1;
        Frame { updates: 0, ..self.clone() }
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
