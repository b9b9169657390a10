//! Jumpy, part 1: a player that moves, and wraps around the sides.

mod player;
mod settings;

use common::{Body, Color, Frame, Lesson, Screen, Setting};
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
}

impl Lesson for Game {
    const TITLE: &str = "Jumpy!";
    const SIZE: (i32, i32) = (settings::WIDTH, settings::HEIGHT);
    const KEYS: &str = "← → move";
    const SETTINGS: &[Setting] = settings::ALL;

    fn new(_frame: &Frame) -> Self {
        Game { player: Player::new() }
    }

    fn update(&mut self, frame: &Frame) {
        self.player.update(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        screen.fill(self.player.rect(), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }
}

fn main() {
    common::run::<Game>();
}
