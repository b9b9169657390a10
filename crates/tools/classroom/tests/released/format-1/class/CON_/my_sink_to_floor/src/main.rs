//! A warm-up in Rust: a square crosses the window, again and again.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Screen};

const WIDTH: i32 = 600;
const HEIGHT: i32 = 400;
const SQUARE_SIZE: u32 = 40;

#[derive(Clone)]
struct Game {
    x: i32,
    y: i32,
}

impl Lesson for Game {
    const TITLE: &str = "Warm-up";
    const SIZE: (i32, i32) = (WIDTH, HEIGHT);

    fn new(_frame: &Frame) -> Self {
        Game { x: 0, y: 100 }
    }

    fn update(&mut self, _frame: &Frame) {
        let step = 2;
        self.x += step;
        self.y += 1;

        // Out of sight on the right? Then start again on the left.
        if self.x >= WIDTH {
            self.x = 0;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::WHITE);
        screen.fill(square_at(self.x, self.y), Color::RED);
    }

    fn body(&self) -> Body {
        Body::at(DVec2::new(self.x as f64, self.y as f64))
    }
}

/// A square with its top-left corner at (x, y).
fn square_at(x: i32, y: i32) -> Rect {
    Rect::new(x, y, SQUARE_SIZE, SQUARE_SIZE)
}

fn main() {
    common::run::<Game>();
}
