//! A window and a loop, in plain SDL. Every game is this loop with more inside it.

use sdl2::event::Event;
use sdl2::keyboard::Scancode;
use sdl2::pixels::Color;
use std::error::Error;
use std::time::Duration;

fn main() -> Result<(), Box<dyn Error>> {
    let sdl = sdl2::init()?;
    let video = sdl.video()?;
    // With no display, SDL pretends to open a window. Better to say so.
    if ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver()) {
        return Err("there is no display to open a window on".into());
    }
    let window = video.window("Bouncing ball (Esc quits)", 600, 480).resizable().build()?;
    let mut canvas = window.into_canvas().build()?;
    let mut events = sdl.event_pump()?;

    loop {
        // 1. Events: what has the player done?
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return Ok(()),
                _ => {}
            }
        }

        // 2. Update: nothing moves yet.

        // 3. Draw: paint out of sight, then show it all at once.
        canvas.set_draw_color(Color::BLUE);
        canvas.clear();
        canvas.present();

        // 4. Wait: or this loop would keep the computer busy for nothing.
        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
