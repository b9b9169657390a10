use crate::{clock::Clock, frame::Frame, lesson::Lesson, screen::Screen, settings};
use anyhow::{Context, Error, Result};
use sdl2::{event::Event, keyboard::Scancode};
use std::time::Instant;

pub fn play<L: Lesson>() -> Result<()> {
    let mut frame = Frame { values: settings::read(L::SETTINGS)?, ..Frame::default() };
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    let window = video.window(L::TITLE, L::SIZE.0 as u32, L::SIZE.1 as u32).build()?;
    let mut screen = Screen { canvas: window.into_canvas().build()? };
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut game = L::new(&frame);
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

        game.draw(&mut screen);
        screen.canvas.present();

        clock.wait();
    }
}
