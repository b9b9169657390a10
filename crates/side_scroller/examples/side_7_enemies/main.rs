//! Enemies that patrol, and can be stomped on. But stomping on two at once hurts.

mod area;
mod enemy;
mod level;
mod maps;
mod player;
mod settings;

use area::Area;
use common::{Body, Color, DVec2, Frame, Lesson, Scancode, Screen, Setting, Units};
use enemy::Enemy;
use level::Level;
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    level: Level,
    coins: Vec<Area>,
    enemies: Vec<Enemy>,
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

    fn meet_enemies(&mut self, frame: &Frame) {
        let mut is_hurt = false;
        for enemy in &mut self.enemies {
            enemy.update(frame, &self.level);
            if enemy.area().overlaps(self.player.area()) {
                if self.player.velocity.y > 0.0 {
                    enemy.is_beaten = true;
                    self.player.jump(frame);
                } else {
                    is_hurt = true;
                }
            }
        }
        // The list may change only now, when the loop has finished with it.
        self.enemies.retain(|enemy| !enemy.is_beaten);
        if is_hurt {
            self.start_again();
        }
    }

    /// The enemies come back. The coins that were taken do not.
    fn start_again(&mut self) {
        self.player = Player::new();
        self.enemies = self.level.find_all(maps::ENEMY).iter().map(Enemy::new).collect();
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
        let enemies = level.find_all(maps::ENEMY).iter().map(Enemy::new).collect();
        Game { player: Player::new(), level, coins, enemies, score: 0 }
    }

    fn update(&mut self, frame: &Frame) {
        if self.player.area().top > settings::HEIGHT {
            self.start_again();
        }
        if frame.pressed(Scancode::Space) && self.player.standing {
            self.player.jump(frame);
        }
        self.player.update(frame, &self.level);
        self.collect_coins();
        self.meet_enemies(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        let camera = self.camera();
        screen.clear(Color::BLACK);
        self.level.draw(screen, camera);
        for coin in &self.coins {
            screen.fill(coin.on_screen(camera), Color::CYAN);
        }
        for enemy in &self.enemies {
            screen.fill(enemy.area().on_screen(camera), Color::RED);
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
