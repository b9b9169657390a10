//! The loop shows the keys, and can print the body that it watches.

mod clock;
mod frame;
mod game_loop;
mod lesson;
mod screen;
mod settings;

use anyhow::Result;
use frame::Frame;
use glam::DVec2;
use lesson::{Body, Lesson};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use screen::Screen;
use sdl2::keyboard::Scancode;
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use settings::Setting;

const SKY: Color = Color::RGB(200, 230, 255);
const GRASS: Color = Color::RGB(60, 160, 60);

const GRAVITY: Setting = Setting::new("gravity", 2.0, 0.1..=10.0, "px/frame²", "The pull down");
const SEED: Setting = Setting::new("seed", 7.0, 0.0..=1e9, "", "The world");

fn platforms(seed: u64) -> Vec<Rect> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut platforms = vec![Rect::new(0, 450, 320, 30)];
    for y in [360, 270, 180, 90] {
        platforms.push(Rect::new(random.random_range(0..=240), y, 80, 15));
    }
    platforms
}

struct Game {
    /// The square's top-left corner.
    position: DVec2,
    velocity: DVec2,
    standing: bool,
    platforms: Vec<Rect>,
}

impl Game {
    fn rect(&self) -> Rect {
        Rect::new(self.position.x as i32, self.position.y.ceil() as i32, 30, 30)
    }
}

impl Lesson for Game {
    const TITLE: &str = "Plain SDL2";
    const SIZE: (i32, i32) = (320, 480);
    const SETTINGS: &[Setting] = &[GRAVITY, SEED];

    fn new(frame: &Frame) -> Game {
        let seed = frame.get(SEED) as u64;
        let position = DVec2::new(145.0, 420.0);
        Game { position, velocity: DVec2::ZERO, standing: true, platforms: platforms(seed) }
    }

    fn update(&mut self, frame: &Frame) {
        if frame.pressed(Scancode::Space) && self.standing {
            self.velocity.y = -22.0;
        }
        let held = |key| f64::from(frame.held(key));
        self.velocity.x = 4.0 * (held(Scancode::Right) - held(Scancode::Left));
        self.velocity.y += frame.get(GRAVITY);
        self.position += self.velocity;
        self.position.x = self.position.x.clamp(0.0, 290.0);
        let hit = self.platforms.iter().find(|platform| platform.has_intersection(self.rect()));
        self.standing = hit.is_some() && self.velocity.y > 0.0;
        if let Some(platform) = hit
            && self.standing
        {
            (self.position.y, self.velocity.y) = (f64::from(platform.top() - 30), 0.0);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(SKY);
        for &platform in &self.platforms {
            screen.fill(platform, GRASS);
        }
        screen.fill(self.rect(), Color::RED);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }
}

fn main() -> Result<()> {
    game_loop::play::<Game>()
}
