//! Uses every export that was new in this release.

use common::{Body, Color, Frame, Image, Lesson, Random, Rect, RngExt, Scancode, Screen};
use common::{Setting, Sound, rects};

const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png")).alt_text("Ball");
const JUMP: Sound = Sound::wav(include_bytes!("../../../assets/jump.wav")).with_volume(0.5);
const GRAVITY: Setting = Setting::new("gravity", 30.0, 5.0..=90.0, "px/frame/s", "The pull").times_dt();

#[derive(Clone)]
struct Game {
    rect: Rect,
    fall: f64,
    random: Random,
}

impl Lesson for Game {
    const TITLE: &str = "With rects";
    const SETTINGS: &[Setting] = &[GRAVITY];

    fn new(frame: &Frame) -> Self {
        Game { rect: Rect::new(300, 100, 21, 30), fall: 0.0, random: frame.random() }
    }

    fn update(&mut self, frame: &Frame) {
        self.fall += frame.get(GRAVITY) * frame.dt;
        if frame.pressed(Scancode::Space) {
            self.fall = -8.0;
        }
        self.rect.offset(self.random.random_range(-3..=3), self.fall as i32);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rectangle_from(rects::corner(self.rect), rects::size(self.rect), Color::BLUE);
        screen.image(BALL, self.rect);
    }

    fn body(&self) -> Body {
        Body::at(rects::centre(self.rect))
    }

    fn sounds(&self) -> Vec<Sound> {
        if self.fall == -8.0 { vec![JUMP] } else { Vec::new() }
    }
}

fn main() {
    common::run::<Game>();
}
