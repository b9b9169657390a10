//! A slider's number, while it is being typed.

use crate::Scancode::{self, *};
use crate::engine::keyboard::Key;

const MOST_LETTERS: usize = 16;

pub struct Typing {
    /// Its place in the list of sliders.
    pub slider: usize,
    pub text: String,
}

impl Typing {
    /// Returns whether the typing is over. With no text, the value is to stay as it was.
    pub fn press(&mut self, key: Scancode) -> bool {
        match key {
            Return | KpEnter | Tab => return true,
            Escape => {
                self.text.clear();
                return true;
            }
            Backspace => drop(self.text.pop()),
            _ if self.text.len() < MOST_LETTERS => self.text.extend(letter_of(key)),
            _ => {}
        }
        false
    }
}

/// The name of a key that can be part of a number ends in its letter: `7`, or `keypad 7`.
fn letter_of(key: Scancode) -> Option<char> {
    let name = Key::from(key).name()?.trim_start_matches("keypad ");
    name.parse().ok().filter(|letter| "0123456789.,-".contains(*letter))
}
