//! Jumpy: a first try at jumping.

mod player;
mod settings;

use common::{Body, Color, Frame, Lesson, Rect, Scancode, Screen, Setting};
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    platforms: Vec<Rect>,
}

impl Lesson for Game {
    const TITLE: &str = "Jumpy!";
    const SIZE: (i32, i32) = (settings::WIDTH, settings::HEIGHT);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;

    fn new(_frame: &Frame) -> Self {
        Game { player: Player::new(), platforms: settings::platforms() }
    }

    fn update(&mut self, frame: &Frame) {
        // A player can slip off the end of the ground while wrapping round.
        if self.player.rect().top() > settings::HEIGHT {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) {
            self.player.jump(frame);
        }
        self.player.update(frame);

        let body = self.player.rect();
        let hit = self.platforms.iter().find(|platform| platform.has_intersection(body));
        if let Some(platform) = hit {
            self.player.land_on(platform.top());
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        for &platform in &self.platforms {
            screen.fill(platform, Color::GREEN);
        }
        screen.fill(self.player.rect(), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }
}

fn main() {
    common::run::<Game>();
}
