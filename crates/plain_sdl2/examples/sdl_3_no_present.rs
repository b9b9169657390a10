//! A rectangle is drawn on a canvas, and nobody sees it.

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
                _ => {}
            }
        }

        x = (x + 2) % 320;

        draw(&mut canvas, x)?;

        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
