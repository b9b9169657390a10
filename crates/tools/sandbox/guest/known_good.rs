//! A game that the sandbox compiles and plays, to find out whether this computer can.

use common::{Body, DVec2, Frame, Lesson, Screen};

#[derive(Clone)]
struct Game {
    x: f64,
}

impl Lesson for Game {
    fn new(_: &Frame) -> Game {
        Game { x: 0.0 }
    }

    fn update(&mut self, _: &Frame) {
        self.x += 1.0;
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(DVec2::new(self.x, 0.0))
    }
}

fn main() {
    common::run::<Game>();
}
