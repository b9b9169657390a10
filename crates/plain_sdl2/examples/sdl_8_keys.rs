//! State is for what goes on, and events are for what happens once.

use anyhow::{Context, Error, Result};
use glam::DVec2;
use sdl2::event::Event;
use sdl2::keyboard::{KeyboardState, Scancode};
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use std::time::Duration;

const PLAYER: &str = "assets/player.bmp";

fn load_picture(path: &str) -> Result<Surface<'static>> {
    Surface::load_bmp(path)
        .map_err(Error::msg)
        .with_context(|| format!("the picture {path} is missing or damaged"))
}

struct Game {
    /// The square's top-left corner.
    position: DVec2,
    velocity: DVec2,
    standing: bool,
}

impl Game {
    fn new() -> Game {
        Game { position: DVec2::new(145.0, 420.0), velocity: DVec2::ZERO, standing: true }
    }

    fn handle(&mut self, event: &Event) {
        if let Event::KeyDown { scancode: Some(Scancode::Space), repeat: false, .. } = event
            && self.standing
        {
            self.velocity.y = -22.0;
        }
    }

    fn update(&mut self, keys: &KeyboardState) {
        let held = |key| f64::from(keys.is_scancode_pressed(key));
        self.velocity.x = 4.0 * (held(Scancode::Right) - held(Scancode::Left));
        self.velocity.y += 2.0;
        self.position += self.velocity;
        self.standing = self.position.y > 420.0;
        if self.standing {
            (self.position.y, self.velocity.y) = (420.0, 0.0);
        }
    }

    fn rect(&self) -> Rect {
        Rect::new(self.position.x as i32, self.position.y as i32, 30, 30)
    }

    fn draw(&self, canvas: &mut WindowCanvas) -> Result<()> {
        canvas.set_draw_color(Color::BLACK);
        canvas.clear();
        canvas.set_draw_color(Color::YELLOW);
        canvas.fill_rect(self.rect()).map_err(Error::msg)
    }
}

fn main() -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let mut window = video.window("Plain SDL2", 320, 480).build()?;
    window.set_icon(load_picture(PLAYER)?);
    let mut canvas = window.into_canvas().build()?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut game = Game::new();

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                _ => game.handle(&event),
            }
        }

        game.update(&events.keyboard_state());

        game.draw(&mut canvas)?;
        canvas.present();

        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
