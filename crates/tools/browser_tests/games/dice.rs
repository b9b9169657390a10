//! Its position is two throws, each from a call of its own.

use common::{Body, DVec2, Frame, Lesson, RngExt, Screen};

#[derive(Clone)]
struct Game([u32; 2]);

impl Lesson for Game {
    fn new(_frame: &Frame) -> Self {
        Game([0, 0])
    }

    fn update(&mut self, frame: &Frame) {
        self.0 = [(); 2].map(|()| frame.random().random());
    }

    fn draw(&self, _screen: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(DVec2::from(self.0.map(f64::from)))
    }
}

fn main() {
    common::run::<Game>();
}
