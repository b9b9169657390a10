use crate::{frame::Frame, screen::Screen, settings::Setting};

/// What the loop needs from any game.
pub trait Lesson {
    const TITLE: &str;
    const SIZE: (i32, i32);
    const SETTINGS: &[Setting] = &[];

    fn new(frame: &Frame) -> Self;
    fn update(&mut self, frame: &Frame);
    fn draw(&self, screen: &mut Screen);
}
