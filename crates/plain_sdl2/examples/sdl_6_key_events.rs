//! The square moves on key events, and stutters.

use anyhow::{Context, Error, Result};
use sdl2::event::Event;
use sdl2::keyboard::Scancode;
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

fn draw(canvas: &mut WindowCanvas, x: i32) -> Result<()> {
    canvas.set_draw_color(Color::BLACK);
    canvas.clear();
    canvas.set_draw_color(Color::YELLOW);
    canvas.fill_rect(Rect::new(x, 420, 30, 30)).map_err(Error::msg)
}

fn main() -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let mut window = video.window("Plain SDL2", 320, 480).build()?;
    window.set_icon(load_picture(PLAYER)?);
    let mut canvas = window.into_canvas().build()?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut x = 0;

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Left), .. } => x -= 4,
                Event::KeyDown { scancode: Some(Scancode::Right), .. } => x += 4,
                _ => {}
            }
        }

        draw(&mut canvas, x)?;
        canvas.present();

        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
