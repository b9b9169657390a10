//! The camera stops at the edges. Coins are taken out of a list.

mod area;
mod level;
mod maps;
mod player;
mod settings;

use area::Area;
use common::{Body, Color, DVec2, Frame, Lesson, Scancode, Screen, Setting, Units};
use level::Level;
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    level: Level,
    coins: Vec<Area>,
    score: u32,
}

impl Game {
    /// The x in the level that is at the left edge of the window.
    fn camera(&self) -> f64 {
        let centred = self.player.position.x - settings::WIDTH / 2.0;
        let furthest = self.level.width() - settings::WIDTH;
        centred.min(furthest).max(0.0)
    }

    fn collect_coins(&mut self) {
        let body = self.player.area();
        let before = self.coins.len();
        self.coins.retain(|coin| !coin.overlaps(body));
        let taken = before - self.coins.len();
        self.score += taken as u32;
    }
}

impl Lesson for Game {
    const TITLE: &str = "Side-scroller";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        let level = Level::new(maps::MEADOW);
        let coins = level.find_all(maps::COIN);
        Game { player: Player::new(), level, coins, score: 0 }
    }

    fn update(&mut self, frame: &Frame) {
        if self.player.area().top > settings::HEIGHT {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) && self.player.standing {
            self.player.jump(frame);
        }
        self.player.update(frame, &self.level);
        self.collect_coins();
    }

    fn draw(&self, screen: &mut Screen) {
        let camera = self.camera();
        screen.clear(Color::BLACK);
        self.level.draw(screen, camera);
        for coin in &self.coins {
            screen.fill(coin.on_screen(camera), Color::CYAN);
        }
        screen.fill(self.player.area().on_screen(camera), Color::YELLOW);
        screen.text(&format!("Score {}", self.score), (10, 10), 24, Color::WHITE);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x - self.camera(), position.y)
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }
}

fn main() {
    common::run::<Game>();
}
