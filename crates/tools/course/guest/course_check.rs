//! What an exercise's `[[test]]`s may use, besides all that is in the student's `main.rs`.
#![allow(unused)]

use super::*;

/// That of a window which nobody sees.
fn new_canvas() -> sdl2::render::WindowCanvas {
    let video = sdl2::init().unwrap().video().unwrap();
    video.window("", 320, 480).build().unwrap().into_canvas().software().build().unwrap()
}

/// Its red, green and blue.
fn pixel(canvas: &sdl2::render::WindowCanvas, x: i32, y: i32) -> [u8; 3] {
    let (place, format) = (sdl2::rect::Rect::new(x, y, 1, 1), sdl2::pixels::PixelFormatEnum::RGB24);
    canvas.read_pixels(place, format).unwrap()[..3].try_into().unwrap()
}
