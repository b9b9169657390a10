use crate::settings::Setting;
use sdl2::keyboard::Scancode;
use std::collections::HashMap;

/// All that one update may know of the world outside the game.
#[derive(Default)]
pub struct Frame {
    pub held_keys: Vec<Scancode>,
    /// Those that have gone down since the last update.
    pub pressed_keys: Vec<Scancode>,
    pub values: HashMap<&'static str, f64>,
}

impl Frame {
    pub fn held(&self, key: Scancode) -> bool {
        self.held_keys.contains(&key)
    }

    pub fn pressed(&self, key: Scancode) -> bool {
        self.pressed_keys.contains(&key)
    }

    pub fn get(&self, setting: Setting) -> f64 {
        self.values.get(setting.name).copied().unwrap_or(setting.default)
    }
}
