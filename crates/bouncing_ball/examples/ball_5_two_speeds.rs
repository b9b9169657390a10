//! The ball has a speed for each axis, so it meets all four walls.

use common::{Body, Color, DVec2, Frame, Image, Lesson, Rect, Screen};

const WIDTH: i32 = 600;
const HEIGHT: i32 = 480;
const BALL_SIZE: u32 = 64;
const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png"));

#[derive(Clone)]
struct Game {
    ball: Rect,
    /// In pixels per frame.
    speed_x: i32,
    speed_y: i32,
}

impl Lesson for Game {
    const TITLE: &str = "Bouncing ball";
    const SIZE: (i32, i32) = (WIDTH, HEIGHT);
    const FPS: f64 = 200.0;

    fn new(_frame: &Frame) -> Self {
        Game { ball: Rect::new(0, 0, BALL_SIZE, BALL_SIZE), speed_x: 1, speed_y: 1 }
    }

    fn update(&mut self, _frame: &Frame) {
        self.ball = moved(self.ball, self.speed_x, self.speed_y);

        if self.ball.right() >= WIDTH {
            self.ball.set_right(WIDTH);
            self.speed_x = -1;
        }
        if self.ball.left() <= 0 {
            self.ball.set_x(0);
            self.speed_x = 1;
        }
        if self.ball.bottom() >= HEIGHT {
            self.ball.set_bottom(HEIGHT);
            self.speed_y = -1;
        }
        if self.ball.top() <= 0 {
            self.ball.set_y(0);
            self.speed_y = 1;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLUE);
        screen.image(BALL, self.ball);
    }

    fn body(&self) -> Body {
        let position = DVec2::new(self.ball.x as f64, self.ball.y as f64);
        Body::new(position, DVec2::new(self.speed_x as f64, self.speed_y as f64))
    }
}

/// A new rectangle, `right` and `down` pixels away from `rect`.
fn moved(rect: Rect, right: i32, down: i32) -> Rect {
    Rect::new(rect.x + right, rect.y + down, rect.width(), rect.height())
}

fn main() {
    common::run::<Game>();
}
