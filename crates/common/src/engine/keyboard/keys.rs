//! Keys, and sets of them.
//!
//! Keys are scancodes, which name a place on the keyboard and not a letter, so W A S D are
//! together on every layout.

use super::names::{FIRST_BUTTON, code_of, likely_name, name_of};
use crate::Scancode;
use anyhow::{Result, bail};
use language::{shortened, tr};

/// A button of the mouse. A finger on a touch screen is the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

/// A key or a mouse button. Both are held, recorded and played back in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(usize);

impl Key {
    /// The key with this name, in any letter case.
    pub fn parse(name: &str) -> Result<Key> {
        if let Some(code) = code_of(name.trim()) {
            return Ok(Key(code));
        }
        let (likely, name) = (likely_name(name), format!("{:?}", shortened(name)));
        bail!(match likely {
            Some(likely) => tr!("there is no key {name}; write \"{likely}\"", name, likely),
            None => tr!(
                "there is no key {name}; keys have SDL's scancode names, \
                 such as left, right, up, down, space, w, a, s, d",
                name
            ),
        })
    }

    /// A few rare keys have none.
    pub fn name(self) -> Option<&'static str> {
        name_of(self.0)
    }

    /// Its name with capitals, as in `Left Shift`.
    pub fn label(self) -> String {
        let words = self.name().unwrap_or_default().split_inclusive(' ');
        let words = words.filter_map(|word| word.split_at_checked(1));
        words.map(|(first, rest)| first.to_ascii_uppercase() + rest).collect()
    }

    /// A mouse button has none.
    pub fn scancode(self) -> Option<Scancode> {
        Scancode::from_i32(self.0 as i32)
    }

    /// The letters, the digits, Space and the signs.
    pub fn all_that_type() -> impl Iterator<Item = Key> {
        use Scancode::{A, Num0, Slash, Space};
        (A as usize..=Num0 as usize).chain(Space as usize..=Slash as usize).map(Key)
    }

    pub fn is_mouse_button(self) -> bool {
        self.0 >= FIRST_BUTTON && self.name().is_some()
    }

    pub fn reaches_the_game(self) -> bool {
        self.why_reserved().is_none()
    }

    /// Why this key never reaches the game, if it does not.
    pub fn why_reserved(self) -> Option<String> {
        Some(match self.scancode()? {
            Scancode::F3 => tr!("F3 is the numbers"),
            Scancode::F11 => tr!("F11 is full screen"),
            Scancode::F12 => tr!("F12 is save"),
            _ if self.name().is_none() => tr!("a replay has no name for it"),
            _ => return None,
        })
    }
}

impl From<Scancode> for Key {
    fn from(key: Scancode) -> Key {
        Key(key as usize % Keys::MOST)
    }
}

impl From<MouseButton> for Key {
    fn from(button: MouseButton) -> Key {
        Key(FIRST_BUTTON + button as usize)
    }
}

/// A set of keys, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys([u64; Keys::MOST / 64]);

impl Keys {
    const MOST: usize = 512;

    pub fn contains(&self, key: impl Into<Key>) -> bool {
        let Key(code) = key.into();
        self.0[code / 64] & (1 << (code % 64)) != 0
    }

    pub fn with(mut self, key: impl Into<Key>, down: bool) -> Keys {
        let Key(code) = key.into();
        if self.contains(Key(code)) != down {
            self.0[code / 64] ^= 1 << (code % 64);
        }
        self
    }

    /// The keys that are in one of the two sets and not in the other.
    pub fn changed_from(self, other: Keys) -> Keys {
        Keys(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    pub fn without_mouse_buttons(self) -> Keys {
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        buttons.into_iter().fold(self, |keys, button| keys.with(button, false))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Key> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= !(1 << bit);
            Some(Key(word * 64 + bit))
        })
    }

    pub fn names(self) -> Vec<&'static str> {
        self.iter().filter_map(Key::name).collect()
    }
}

impl<K: Into<Key>> FromIterator<K> for Keys {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Keys {
        keys.into_iter().fold(Keys::default(), |set, key| set.with(key, true))
    }
}
