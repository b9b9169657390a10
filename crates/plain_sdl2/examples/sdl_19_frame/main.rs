//! A `Frame` has the keys and the settings, so `update` needs nothing of SDL.

mod clock;
mod frame;
mod settings;

use anyhow::{Context, Error, Result};
use clock::Clock;
use frame::Frame;
use glam::DVec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sdl2::event::Event;
use sdl2::keyboard::Scancode;
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use settings::Setting;
use std::time::Instant;

const SKY: Color = Color::RGB(200, 230, 255);
const GRASS: Color = Color::RGB(60, 160, 60);

const GRAVITY: Setting = Setting { name: "gravity", default: 2.0, range: 0.1..=10.0 };
const SEED: Setting = Setting { name: "seed", default: 7.0, range: 0.0..=1e9 };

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

    fn rect(&self) -> Rect {
        Rect::new(self.position.x as i32, self.position.y.ceil() as i32, 30, 30)
    }

    fn draw(&self, canvas: &mut WindowCanvas) -> Result<()> {
        canvas.set_draw_color(SKY);
        canvas.clear();
        canvas.set_draw_color(GRASS);
        canvas.fill_rects(&self.platforms).map_err(Error::msg)?;
        canvas.set_draw_color(Color::RED);
        canvas.fill_rect(self.rect()).map_err(Error::msg)
    }
}

fn main() -> Result<()> {
    let mut frame = Frame { values: settings::read(&[GRAVITY, SEED])?, ..Frame::default() };
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let window = video.window("Plain SDL2", 320, 480).build()?;
    let mut canvas = window.into_canvas().build()?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut game = Game::new(&frame);
    let mut clock = Clock::new(60.0);

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                Event::KeyDown { scancode: Some(key), repeat: false, .. } => {
                    frame.pressed_keys.push(key);
                }
                _ => {}
            }
        }
        frame.held_keys = events.keyboard_state().pressed_scancodes().collect();

        for _ in 0..clock.updates_due(Instant::now()) {
            game.update(&frame);
            frame.pressed_keys.clear();
        }

        game.draw(&mut canvas)?;
        canvas.present();

        clock.wait();
    }
}
