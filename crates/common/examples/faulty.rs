//! A lesson with the bugs that students write, for `common`'s tests. Space sets the bug off.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting};

const BUG: Setting =
    Setting::whole("bug", 0, 0..=4, "", "0 panic in update, 1 in draw, 2 NaN, 3 huge, 4 no end");

#[derive(Clone)]
struct Game {
    x: f64,
    draw_panics: bool,
}

impl Lesson for Game {
    const SETTINGS: &[Setting] = &[BUG];

    fn new(_frame: &Frame) -> Self {
        Game { x: 0.0, draw_panics: false }
    }

    fn update(&mut self, frame: &Frame) {
        self.x += 1.0;
        if frame.pressed(Scancode::Space) {
            match frame.get(BUG) as i32 {
                0 => panic!("a bug in update"),
                1 => self.draw_panics = true,
                2 => self.x = f64::NAN,
                3 => self.x = 1e300,
                _ => loop {
                    std::thread::park();
                },
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        assert!(!self.draw_panics, "a bug in draw");
        screen.fill(Rect::new(self.x as i32, self.x as i32, 30, 30), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::at(DVec2::splat(self.x))
    }
}

fn main() {
    common::run::<Game>();
}
