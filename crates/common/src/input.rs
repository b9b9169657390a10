//! The keyboard: from presses at any moment to the keys held on each frame.
//!
//! Keys are scancodes, which name a place on the keyboard and not a letter, so W A S D are
//! together on every layout.

use sdl2::keyboard::Scancode;

/// A set of keys, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys([u64; 8]);

impl Keys {
    pub fn contains(&self, key: Scancode) -> bool {
        self.0[key as usize / 64 % 8] & (1 << (key as usize % 64)) != 0
    }

    pub fn with(mut self, key: Scancode, down: bool) -> Keys {
        if self.contains(key) != down {
            self.0[key as usize / 64 % 8] ^= 1 << (key as usize % 64);
        }
        self
    }

    /// The keys that are in one of the two sets and not in the other.
    pub fn changed_from(self, other: Keys) -> Keys {
        Keys(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    pub fn list(self) -> Vec<Scancode> {
        let mut keys = Vec::new();
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                keys.extend(Scancode::from_i32(word as i32 * 64 + bits.trailing_zeros() as i32));
                bits &= bits - 1;
            }
        }
        keys
    }

    pub fn names(self) -> Vec<String> {
        self.list().iter().map(|key| key.name().to_lowercase()).collect()
    }
}

impl FromIterator<Scancode> for Keys {
    fn from_iter<I: IntoIterator<Item = Scancode>>(keys: I) -> Keys {
        keys.into_iter().fold(Keys::default(), |set, key| set.with(key, true))
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// What is down this instant.
    down: Keys,
    /// What the lesson saw on its last frame.
    held: Keys,
    /// The changes that the lesson has yet to see.
    waiting: Vec<(Scancode, bool)>,
}

impl Keyboard {
    /// A key went down or up. Going down again while it is down is not a new press.
    pub fn change(&mut self, key: Scancode, down: bool) {
        if self.down.contains(key) != down {
            self.down = self.down.with(key, down);
            self.waiting.push((key, down));
        }
    }

    pub fn release_all(&mut self) {
        for key in self.down.list() {
            self.change(key, false);
        }
    }

    /// Forgets the taps that are over, so that the next frame has just the keys held now.
    pub fn forget_taps(&mut self) {
        self.waiting.retain(|&(key, _)| self.down.contains(key));
        self.held = self.down;
        for &(key, _) in &self.waiting {
            self.held = self.held.with(key, false);
        }
        self.waiting =
            self.down.changed_from(self.held).list().iter().map(|&k| (k, true)).collect();
    }

    /// Forgets that the keys now down were pressed. They stay held.
    pub fn forget_presses(&mut self) {
        self.waiting.clear();
        self.held = self.down;
    }

    /// The keys pressed since the last frame.
    pub fn presses(&self) -> impl Iterator<Item = Scancode> {
        self.waiting.iter().filter(|(_, down)| *down).map(|&(key, _)| key)
    }

    /// The keys for the next frame. Each key changes once at most and the rest of its changes
    /// wait, so a tap shorter than a frame is still seen.
    pub fn next_frame(&mut self) -> Keys {
        let mut changed = Keys::default();
        self.waiting.retain(|&(key, down)| {
            if changed.contains(key) {
                return true;
            }
            changed = changed.with(key, true);
            self.held = self.held.with(key, down);
            false
        });
        self.held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn space_on_next_frames(changes: &[bool], then: fn(&mut Keyboard)) -> [bool; 4] {
        let mut keyboard = Keyboard::default();
        for &down in changes {
            keyboard.change(Scancode::Space, down);
        }
        then(&mut keyboard);
        std::array::from_fn(|_| keyboard.next_frame().contains(Scancode::Space))
    }

    #[test]
    fn two_taps_within_one_frame_are_two_presses() {
        let held = space_on_next_frames(&[true, false, true, false], |_| {});
        assert_eq!(held, [true, false, true, false]);
    }

    #[test]
    fn a_repeating_key_is_one_press() {
        let held = space_on_next_frames(&[true, true, true, false], |_| {});
        assert_eq!(held, [true, false, false, false]);
    }

    #[test]
    fn losing_focus_releases_every_key() {
        let held = space_on_next_frames(&[true], Keyboard::release_all);
        assert_eq!(held, [true, false, false, false]);
    }

    #[test]
    fn a_paused_game_keeps_only_the_keys_still_down() {
        assert_eq!(space_on_next_frames(&[true, false], Keyboard::forget_taps), [false; 4]);
        assert_eq!(space_on_next_frames(&[true, false, true], Keyboard::forget_taps), [true; 4]);
    }
}
