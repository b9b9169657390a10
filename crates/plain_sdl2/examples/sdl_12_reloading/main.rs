//! A picture is a texture, and this one is made again for every frame.

mod clock;

use anyhow::{Context, Error, Result};
use clock::Clock;
use glam::DVec2;
use sdl2::event::Event;
use sdl2::keyboard::{KeyboardState, Scancode};
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::WindowContext;
use std::time::Instant;

const PLAYER: &str = "assets/player.bmp";
const SKY: Color = Color::RGB(200, 230, 255);

fn load_picture(path: &str) -> Result<Surface<'static>> {
    Surface::load_bmp(path)
        .map_err(Error::msg)
        .with_context(|| format!("the picture {path} is missing or damaged"))
}

fn load_texture<'a>(creator: &'a TextureCreator<WindowContext>, path: &str) -> Result<Texture<'a>> {
    println!("Loading {path}");
    Ok(creator.create_texture_from_surface(load_picture(path)?)?)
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
        canvas.set_draw_color(SKY);
        canvas.clear();
        let creator = canvas.texture_creator();
        let player = load_texture(&creator, PLAYER)?;
        canvas.copy(&player, None, self.rect()).map_err(Error::msg)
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
    let mut clock = Clock::new(60.0);

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                _ => game.handle(&event),
            }
        }

        for _ in 0..clock.updates_due(Instant::now()) {
            game.update(&events.keyboard_state());
        }

        game.draw(&mut canvas)?;
        canvas.present();

        clock.wait();
    }
}
