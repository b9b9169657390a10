//! A window with an icon, and an `unwrap` for everything that can fail.

use sdl2::event::Event;
use sdl2::keyboard::Scancode;
use sdl2::surface::Surface;
use std::time::Duration;

const PLAYER: &str = "player.bmp";

fn main() {
    let sdl = sdl2::init().unwrap();
    let video = sdl.video().unwrap();
    let mut window = video.window("Plain SDL2", 320, 480).build().unwrap();
    window.set_icon(Surface::load_bmp(PLAYER).unwrap());
    let mut events = sdl.event_pump().unwrap();

    loop {
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return,
                Event::KeyDown { scancode: Some(Scancode::Escape), .. } => return,
                _ => {}
            }
        }

        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}
