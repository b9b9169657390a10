//! The ball moves, as fast as the computer can go.

use common::{Body, Color, DVec2, Frame, Image, Lesson, Rect, Screen};

const WIDTH: i32 = 600;
const HEIGHT: i32 = 480;
const BALL_SIZE: u32 = 64;
const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png"));

#[derive(Clone)]
struct Game {
    ball: Rect,
}

impl Lesson for Game {
    const TITLE: &str = "Bouncing ball";
    const SIZE: (i32, i32) = (WIDTH, HEIGHT);
    const CLOCK: bool = false;

    fn new(_frame: &Frame) -> Self {
        Game { ball: Rect::new(0, 0, BALL_SIZE, BALL_SIZE) }
    }

    fn update(&mut self, _frame: &Frame) {
        self.ball = moved(self.ball, 1, 1);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLUE);
        screen.image(BALL, self.ball);
    }

    fn body(&self) -> Body {
        Body::at(DVec2::new(self.ball.x as f64, self.ball.y as f64))
    }
}

/// A new rectangle, `right` and `down` pixels away from `rect`.
fn moved(rect: Rect, right: i32, down: i32) -> Rect {
    Rect::new(rect.x + right, rect.y + down, rect.width(), rect.height())
}

fn main() {
    common::run::<Game>();
}
