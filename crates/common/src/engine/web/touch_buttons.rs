//! Chooses the buttons on a touch screen: one for each key that the game asks about.

use super::imports;
use super::trial::{self, Findings};
use crate::Scancode::{self, A, D, Down, Left, Right, S, Space, Up, W};
use crate::engine::keyboard::{Key, Keys};
use crate::engine::runtime::Blueprint;
use language::tr;

/// These go under the left thumb, in this order. Any other key goes under the right.
const LEFT_THUMB: [Scancode; 6] = [Left, Right, A, D, W, S];
/// These are nearest to the right thumb, in this order.
const RIGHT_THUMB: [Scancode; 3] = [Down, Up, Space];

pub struct TouchButtons {
    findings: Findings,
    /// The keys that the run had asked about when the buttons were made.
    made_for: Option<Keys>,
}

impl TouchButtons {
    pub fn new(blueprint: &'static Blueprint) -> TouchButtons {
        TouchButtons { findings: trial::try_out(blueprint), made_for: None }
    }

    pub fn forget_buttons(&mut self) {
        self.made_for = None;
    }

    /// A key that the trial did not reach gets its button when the game first asks about it.
    pub fn show(&mut self, asked: Keys) {
        if self.made_for.replace(asked) == Some(asked) {
            return;
        }
        let Findings { asked: known, twins } = &mut self.findings;
        *known = known.iter().chain(asked.iter()).collect();
        let needed = known.iter().filter(|&key| key.reaches_the_game());
        let needed = needed.filter(|&key| !twins.contains(key)).filter_map(Key::scancode);

        imports::clear_pads();
        for (side, keys) in (0..).zip(share_out(needed.collect())) {
            for key in keys {
                imports::add_pad(&label(key), side, key as i32);
            }
        }
    }
}

/// The keys for the left thumb and for the right. Neither has nothing while the other has two.
fn share_out(keys: Vec<Scancode>) -> [Vec<Scancode>; 2] {
    let mut left: Vec<_> = LEFT_THUMB.into_iter().filter(|key| keys.contains(key)).collect();
    let others = keys.iter().filter(|key| !left.contains(key) && !RIGHT_THUMB.contains(key));
    let nearest = RIGHT_THUMB.iter().filter(|key| keys.contains(key) && !left.contains(key));
    let mut right: Vec<_> = others.chain(nearest).copied().collect();
    if right.is_empty() {
        right = left.split_off(left.len() / 2);
    } else if left.is_empty() {
        left = right.drain(..right.len() / 2).collect();
    }
    [left, right]
}

fn label(key: Scancode) -> String {
    match key {
        Left => "←".into(),
        Right => "→".into(),
        Up => "↑".into(),
        Down => "↓".into(),
        Space => tr!("Space"),
        _ => Key::from(key).label(),
    }
}
