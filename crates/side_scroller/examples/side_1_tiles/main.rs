//! A level typed as text. Only the tile at the feet is tested, and left of zero it is the wrong one.

mod level;
mod maps;
mod player;
mod settings;

use common::{Body, Color, Frame, Lesson, Scancode, Screen, Setting, Units};
use level::{Level, tile_of};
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
        if self.player.rect().top() > settings::HEIGHT as i32 {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) && self.player.touching {
            self.player.jump(frame);
        }
        self.player.update(frame);

        let (column, row) = (tile_of(self.player.position.x), tile_of(self.player.position.y));
        self.player.touching = self.level.letter(column, row) == maps::WALL;
        // Only a falling player lands, so a rising one passes through from below.
        if self.player.touching && self.player.velocity.y > 0.0 {
            self.player.land_on(row as f64 * settings::TILE);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        self.level.draw(screen);
        screen.fill(self.player.rect(), Color::YELLOW);
        let column = tile_of(self.player.position.x);
        screen.text(&format!("Column {column}"), (10, 10), 24, Color::WHITE);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }
}

fn main() {
    common::run::<Game>();
}
