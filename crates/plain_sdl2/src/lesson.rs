use crate::{frame::Frame, screen::Screen, settings::Setting};
use glam::DVec2;

/// What the loop needs from any game.
pub trait Lesson {
    const TITLE: &str;
    const SIZE: (i32, i32);
    const KEYS: &str = "";
    const SETTINGS: &[Setting] = &[];

    fn new(frame: &Frame) -> Self;
    fn update(&mut self, frame: &Frame);
    fn draw(&self, screen: &mut Screen);
    fn body(&self) -> Body;
}

/// The thing to watch.
pub struct Body {
    pub position: DVec2,
    pub velocity: DVec2,
}

impl Body {
    pub fn new(position: DVec2, velocity: DVec2) -> Body {
        Body { position, velocity }
    }
}
