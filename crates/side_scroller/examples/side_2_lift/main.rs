//! The whole player is tested, and lands as in Jumpy. So a wall lifts it.

mod area;
mod level;
mod maps;
mod player;
mod settings;

use common::{Body, Color, Frame, Lesson, Scancode, Screen, Setting, Units};
use level::Level;
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    level: Level,
}

impl Lesson for Game {
    const TITLE: &str = "Side-scroller";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { player: Player::new(), level: Level::new(maps::ROOM) }
    }

    fn update(&mut self, frame: &Frame) {
        if self.player.area().top > settings::HEIGHT {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) && self.player.touching {
            self.player.jump(frame);
        }
        self.player.update(frame);

        let walls = self.level.find(maps::WALL, self.player.area());
        let hit = walls.first();
        self.player.touching = hit.is_some();
        // Only a falling player lands, so a rising one passes through from below.
        if let Some(wall) = hit
            && self.player.velocity.y > 0.0
        {
            self.player.land_on(wall.top);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        self.level.draw(screen);
        screen.fill(self.player.area().on_screen(), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }
}

fn main() {
    common::run::<Game>();
}
