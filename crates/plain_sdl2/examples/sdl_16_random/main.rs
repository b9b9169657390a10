//! One generator gives a different number each time that it is asked.

mod clock;
mod sound;

use anyhow::{Context, Error, Result};
use clock::Clock;
use glam::DVec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sdl2::event::Event;
use sdl2::keyboard::{KeyboardState, Scancode};
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::WindowContext;
use sound::Sound;
use std::time::Instant;

const PLAYER: &str = "assets/player.bmp";
const SKY: Color = Color::RGB(200, 230, 255);
const GRASS: Color = Color::RGB(60, 160, 60);

fn load_picture(path: &str) -> Result<Surface<'static>> {
    Surface::load_bmp(path)
        .map_err(Error::msg)
        .with_context(|| format!("the picture {path} is missing or damaged"))
}

fn load_texture<'a>(creator: &'a TextureCreator<WindowContext>, path: &str) -> Result<Texture<'a>> {
    Ok(creator.create_texture_from_surface(load_picture(path)?)?)
}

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
    fn new() -> Game {
        let position = DVec2::new(145.0, 420.0);
        Game { position, velocity: DVec2::ZERO, standing: true, platforms: platforms(7) }
    }

    fn handle(&mut self, event: &Event, boing: Option<&Sound>) {
        if let Event::KeyDown { scancode: Some(Scancode::Space), repeat: false, .. } = event
            && self.standing
        {
            self.velocity.y = -22.0;
            if let Some(sound) = boing {
                sound.play();
            }
        }
    }

    fn update(&mut self, keys: &KeyboardState) {
        let held = |key| f64::from(keys.is_scancode_pressed(key));
        self.velocity.x = 4.0 * (held(Scancode::Right) - held(Scancode::Left));
        self.velocity.y += 2.0;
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

    fn draw(&self, canvas: &mut WindowCanvas, player: &Texture) -> Result<()> {
        canvas.set_draw_color(SKY);
        canvas.clear();
        canvas.set_draw_color(GRASS);
        canvas.fill_rects(&self.platforms).map_err(Error::msg)?;
        canvas.copy(player, None, self.rect()).map_err(Error::msg)
    }
}

fn main() -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let mut window = video.window("Plain SDL2", 320, 480).build()?;
    window.set_icon(load_picture(PLAYER)?);
    let mut canvas = window.into_canvas().build()?;
    let creator = canvas.texture_creator();
    let player = load_texture(&creator, PLAYER)?;
    let boing = Sound::load(&sdl, "assets/jump.wav").inspect_err(|why| eprintln!("{why:#}")).ok();
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut game = Game::new();
    let mut clock = Clock::new(60.0);

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                _ => game.handle(&event, boing.as_ref()),
            }
        }

        for _ in 0..clock.updates_due(Instant::now()) {
            game.update(&events.keyboard_state());
        }

        game.draw(&mut canvas, &player)?;
        canvas.present();

        clock.wait();
    }
}
