//! What the player does: from presses at any moment to the keys held on each frame.

use crate::engine::keyboard::{Key, Keys, MouseButton};
use crate::{DVec2, Scancode};

/// Something that the player did. Mouse positions are in the view's own pixels.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    KeyDown {
        key: Scancode,
        repeat: bool,
    },
    KeyUp(Scancode),
    /// One character of text.
    Typed(char),
    MouseDown(MouseButton, DVec2),
    MouseMove(DVec2),
    MouseUp(MouseButton),
    Wheel(i32),
    LostFocus,
    Close,
}

/// The keys, and the mouse's buttons, which count as keys here.
#[derive(Default)]
pub struct Keyboard {
    /// What is down this instant.
    down: Keys,
    /// What the lesson saw on its last frame.
    held: Keys,
    /// The changes that the lesson has yet to see.
    waiting: Vec<(Key, bool)>,
    /// The text that it has yet to see.
    pub typed: String,
}

impl Keyboard {
    /// A key went down or up. Going down again while it is down is not a new press.
    pub fn change(&mut self, key: impl Into<Key>, down: bool) {
        let key = key.into();
        if self.down.contains(key) != down {
            self.down = self.down.with(key, down);
            self.waiting.push((key, down));
        }
    }

    pub fn has_a_mouse_button_down(&self) -> bool {
        self.down != self.down.without_mouse_buttons()
    }

    pub fn release_all(&mut self) {
        for key in self.down.iter() {
            self.change(key, false);
        }
    }

    /// Forgets the taps that are over, so that the next frame has just the keys held now.
    pub fn forget_taps(&mut self) {
        let unseen: Keys = self.presses().filter(|&key| self.down.contains(key)).collect();
        self.held = self.down.changed_from(unseen);
        self.waiting = unseen.iter().map(|key| (key, true)).collect();
        self.typed.clear();
    }

    /// Forgets that the keys now down were pressed. They stay held.
    pub fn forget_presses(&mut self) {
        self.waiting.clear();
        self.typed.clear();
        self.held = self.down;
    }

    /// The keys pressed since the last frame.
    pub fn presses(&self) -> impl Iterator<Item = Key> {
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
