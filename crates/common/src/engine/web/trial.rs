//! Plays a game out of sight, to learn its keys before the player needs them.

use crate::Scancode;
use crate::engine::keyboard::{Key, Keys};
use crate::engine::picture::Shape;
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::guard;
use crate::engine::runtime::output::silently;
use crate::frame::{Frame, Random};
use crate::screen::Screen;
use rand::{RngExt, SeedableRng};

/// The keys change this many times in a trial, and stay as they are for a few frames each time.
const TURNS: usize = 40;
const FRAMES_IN_A_TURN: usize = 10;
const SHARE_HELD: f64 = 0.35;

const ARROWS_AND_LETTERS: [(Scancode, Scancode); 4] = [
    (Scancode::Left, Scancode::A),
    (Scancode::Right, Scancode::D),
    (Scancode::Up, Scancode::W),
    (Scancode::Down, Scancode::S),
];

#[derive(Default)]
pub struct Findings {
    pub asked: Keys,
    /// Those of W, A, S and D that do just what an arrow does. In a game for two, they do not.
    pub twins: Keys,
}

pub fn try_out(blueprint: &'static Blueprint) -> Findings {
    silently(|| find_keys(blueprint))
}

fn find_keys(blueprint: &'static Blueprint) -> Findings {
    let mut random = Random::seed_from_u64(0);
    let mut turns = Vec::new();
    let (_, asked) = play(blueprint, &mut |frame| {
        let known = frame.usage.read().keys.iter();
        let keys: Keys = known.filter(|_| random.random_bool(SHARE_HELD)).collect();
        turns.push(keys);
        keys
    });
    let pairs = ARROWS_AND_LETTERS.into_iter();
    let twins = pairs.filter(|&(arrow, letter)| {
        asked.contains(arrow)
            && asked.contains(letter)
            && are_twins(blueprint, &turns, arrow, letter)
    });
    Findings { asked, twins: twins.map(|(_, letter)| letter).collect() }
}

/// Whether both keys change what is drawn, and change it in the same way.
fn are_twins(
    blueprint: &'static Blueprint,
    turns: &[Keys],
    arrow: Scancode,
    letter: Scancode,
) -> bool {
    let pictures_with = |key: Option<Scancode>| {
        let mut turns = turns.iter().map(|keys| {
            let without = keys.with(arrow, false).with(letter, false);
            key.map(Key::from).map_or(without, |key| without.with(key, keys.contains(arrow)))
        });
        play(blueprint, &mut |_| turns.next().unwrap_or_default()).0
    };
    let with_arrow = pictures_with(Some(arrow));
    with_arrow == pictures_with(Some(letter)) && with_arrow != pictures_with(None)
}

/// Gives the picture after each turn, and the keys that the game asked about.
fn play(
    blueprint: &'static Blueprint,
    next_keys: &mut dyn FnMut(&Frame) -> Keys,
) -> (Vec<Vec<Shape>>, Keys) {
    let (mut frame, mut pictures) = (blueprint.first_frame(0), Vec::new());
    // A panic here is none of the player's doing. It only ends the trial.
    let _ = guard("update", 0, || {
        let mut game = (blueprint.new)(&frame);
        for _ in 0..TURNS {
            let keys = next_keys(&frame);
            for _ in 0..FRAMES_IN_A_TURN {
                frame.advance(keys);
                game.update(&frame);
            }
            let mut screen = Screen::new(0);
            game.draw(&mut screen);
            pictures.push(screen.shapes);
        }
    });
    (pictures, frame.usage.read().keys)
}
