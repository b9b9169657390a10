//! An error goes up with `?`, and gathers words that a player understands.

use anyhow::{Context, Error, Result};
use sdl2::event::Event;
use sdl2::keyboard::Scancode;
use sdl2::surface::Surface;
use std::time::Duration;

const PLAYER: &str = "player.bmp";

fn load_picture(path: &str) -> Result<Surface<'static>> {
    Surface::load_bmp(path)
        .map_err(Error::msg)
        .with_context(|| format!("the picture {path} is missing or damaged"))
}

fn main() -> Result<()> {
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let mut window = video.window("Plain SDL2", 320, 480).build()?;
    window.set_icon(load_picture(PLAYER)?);
    let mut events = sdl.event_pump().map_err(Error::msg)?;

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                _ => {}
            }
        }

        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
