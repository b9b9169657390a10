//! Jumpy in a wide window, with a steady run, and with everything counted per second.

mod player;
mod settings;

use common::{Body, Color, Frame, Lesson, Rect, Scancode, Screen, Setting, Units};
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    platforms: Vec<Rect>,
}

impl Lesson for Game {
    const TITLE: &str = "Side-scroller";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { player: Player::new(), platforms: settings::platforms() }
    }

    fn update(&mut self, frame: &Frame) {
        if self.player.rect().top() > settings::HEIGHT as i32 {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) && self.player.touching {
            self.player.jump(frame);
        }
        self.player.update(frame);

        let body = self.player.rect();
        let hit = self.platforms.iter().find(|platform| platform.has_intersection(body));
        self.player.touching = hit.is_some();
        // Only a falling player lands, so a rising one passes through from below.
        if let Some(platform) = hit
            && self.player.velocity.y > 0.0
        {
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
