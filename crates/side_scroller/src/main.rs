//! A side-scroller: the whole game, with a goal, a second level and music.

mod area;
mod assets;
mod enemy;
mod level;
mod maps;
mod player;
mod settings;

use area::Area;
use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Sound, Units};
use enemy::Enemy;
use level::Level;
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    level: Level,
    /// The level's index in `maps::ALL`, counted from 0.
    level_number: usize,
    coins: Vec<Area>,
    enemies: Vec<Enemy>,
    score: u32,
    has_won: bool,
    /// The sounds of this frame.
    sounds: Vec<Sound>,
}

impl Game {
    fn at_level(level_number: usize, score: u32) -> Self {
        let level = Level::new(maps::ALL[level_number]);
        let coins = level.find_all(maps::COIN);
        let enemies = level.find_all(maps::ENEMY).iter().map(Enemy::new).collect();
        let (player, sounds) = (Player::new(), Vec::new());
        Game { player, level, level_number, coins, enemies, score, has_won: false, sounds }
    }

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
        if taken > 0 {
            self.sounds.push(assets::COIN_SOUND);
        }
    }

    fn meet_enemies(&mut self, frame: &Frame, feet_before: f64) {
        let mut is_hurt = false;
        for enemy in &mut self.enemies {
            enemy.update(frame, &self.level);
            if enemy.area().overlaps(self.player.area()) {
                if feet_before <= enemy.area().top {
                    enemy.is_beaten = true;
                    self.player.jump(frame);
                    self.sounds.push(assets::STOMP_SOUND);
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
        self.sounds.push(assets::HURT_SOUND);
    }

    fn finish_level(&mut self) {
        let next = self.level_number + 1;
        if next < maps::ALL.len() {
            *self = Game::at_level(next, self.score);
        } else {
            self.has_won = true;
        }
        self.sounds.push(assets::FLAG_SOUND);
    }
}

impl Lesson for Game {
    const TITLE: &str = "Side-scroller";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump   M mute";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game::at_level(0, 0)
    }

    fn update(&mut self, frame: &Frame) {
        self.sounds.clear();
        if self.has_won {
            return;
        }
        if self.player.area().top > settings::HEIGHT {
            self.start_again();
        }
        if frame.pressed(Scancode::Space) && self.player.standing {
            self.player.jump(frame);
            self.sounds.push(assets::JUMP_SOUND);
        }
        let feet_before = self.player.position.y;
        self.player.update(frame, &self.level);
        self.collect_coins();
        self.meet_enemies(frame, feet_before);
        if !self.level.find(maps::FLAG, self.player.area()).is_empty() {
            self.finish_level();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let camera = self.camera();
        screen.image(assets::HILLS, Rect::new(0, 0, Self::SIZE.0 as u32, Self::SIZE.1 as u32));
        self.level.draw(screen, camera);
        for coin in &self.coins {
            screen.image(assets::COIN, coin.on_screen(camera));
        }
        for enemy in &self.enemies {
            enemy.draw(screen, camera);
        }
        self.player.draw(screen, camera);
        screen.text(&format!("Score {}", self.score), (10, 10), 24, Color::BLACK);
        if self.has_won {
            screen.text_centered("You win!", (Self::SIZE.0 / 2, 50), 40, Color::BLACK);
        }
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x - self.camera(), position.y)
    }

    fn sounds(&self) -> Vec<Sound> {
        self.sounds.clone()
    }

    fn background_music(&self) -> Option<Sound> {
        if self.has_won { None } else { Some(assets::MUSIC) }
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }

    fn is_over(&self) -> bool {
        self.has_won
    }
}

fn main() {
    common::run::<Game>();
}
