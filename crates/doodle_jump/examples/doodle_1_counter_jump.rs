//! A jump that follows a counter. It always ends where it began.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 800.0;
const PLAYER_SIZE: f64 = 40.0;
const FIRST_COUNT: i32 = 10;

#[derive(Clone)]
struct Game {
    /// The player's top-left corner.
    position: DVec2,
    jumping: bool,
    count: i32,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "Space jump";

    fn new(_frame: &Frame) -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, HEIGHT - PLAYER_SIZE);
        Game { position, jumping: false, count: FIRST_COUNT }
    }

    fn update(&mut self, frame: &Frame) {
        if frame.pressed(Scancode::Space) {
            self.jumping = true;
        }
        if self.jumping && self.count >= -FIRST_COUNT {
            // The count's square, with the count's sign: up while it is positive, then down.
            self.position.y -= (self.count * self.count.abs()) as f64 / 2.0;
            self.count -= 1;
        } else {
            self.jumping = false;
            self.count = FIRST_COUNT;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        screen.fill(rect(self.position, PLAYER_SIZE, PLAYER_SIZE), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::at(self.position)
    }
}

fn rect(corner: DVec2, width: f64, height: f64) -> Rect {
    Rect::new(corner.x as i32, corner.y as i32, width as u32, height as u32)
}

fn main() {
    common::run::<Game>();
}
