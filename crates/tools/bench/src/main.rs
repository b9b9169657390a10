//! The least that an SDL program can do to show a square and five platforms: `bench FRAMES`.

use anyhow::{Context, Error, Result};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sdl2::{pixels::Color, rect::Rect};
use std::time::{Duration, Instant};

fn main() -> Result<()> {
    let frames: u32 = std::env::args().nth(1).context("how many frames?")?.parse()?;
    let sdl = sdl2::init().map_err(Error::msg)?;
    let window = sdl.video().map_err(Error::msg)?.window("Bare loop", 320, 524).build()?;
    let mut canvas = window.into_canvas().build()?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let platforms =
        [0, 1, 2, 3, 4].map(|n| Rect::new(random.random_range(0..220), 90 * n, 100, 15));

    let start = Instant::now();
    for frame in 0..frames {
        let due = start + Duration::from_secs(frame.into()) / 60;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        events.poll_iter().for_each(drop);
        canvas.set_draw_color(Color::BLACK);
        canvas.clear();
        canvas.set_draw_color(Color::GREEN);
        canvas.fill_rects(&platforms).map_err(Error::msg)?;
        canvas.set_draw_color(Color::YELLOW);
        canvas.fill_rect(Rect::new(frame as i32 % 290, 420, 30, 30)).map_err(Error::msg)?;
        canvas.present();
    }
    Ok(())
}
