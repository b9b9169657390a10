//! A game that reads the computer's clock, which a page does not have.

use common::{Frame, Lesson, Screen};
use std::time::Instant;

#[derive(Clone)]
struct Game(Instant);

impl Lesson for Game {
    fn new(_frame: &Frame) -> Self {
        Game(Instant::now())
    }

    fn update(&mut self, _frame: &Frame) {}

    fn draw(&self, _screen: &mut Screen) {}
}

fn main() {
    common::run::<Game>();
}
