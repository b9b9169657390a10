//! A lesson with the bugs that students write, for `common`'s tests. Space sets the bug off.

use common::{Body, Color, DVec2, Frame, Image, Lesson, Rect, Scancode, Screen, Setting, Sound};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};

const BUG: Setting = Setting::whole("bug", 0, 0..=13, "", "Which bug: see `update`");
const FORGOTTEN: Setting = Setting::new("forgotten", 1.0, 0.0..=2.0, "", "It is not listed");

const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png"));

static JUMPS: AtomicU32 = AtomicU32::new(0);

#[derive(Clone)]
struct Game {
    x: f64,
    draw_panics: bool,
    /// The bug that has been set off, if it is in what is drawn or heard.
    bad_asset: Option<i32>,
}

impl Lesson for Game {
    const SETTINGS: &[Setting] = &[BUG];

    fn new(_frame: &Frame) -> Self {
        Game { x: 0.0, draw_panics: false, bad_asset: None }
    }

    fn update(&mut self, frame: &Frame) {
        self.x += 1.0;
        if frame.pressed(Scancode::Space) {
            match frame.get(BUG) as i32 {
                0 => panic!("a bug in update"),
                1 => self.draw_panics = true,
                2 => self.x = f64::NAN,
                3 => self.x = 1e300,
                4 => loop {
                    println!("going round");
                    std::thread::park();
                },
                5 => self.x += frame.get(FORGOTTEN),
                6 => self.x += f64::from(frame.held(Scancode::F3)),
                7 => self.x += f64::from(JUMPS.fetch_add(1, Ordering::Relaxed)),
                8 => self.x += RandomState::new().hash_one(0) as f64 / u64::MAX as f64,
                13 => println!("printed at {}", dbg!(self.x)),
                bug @ 10.. => self.bad_asset = Some(bug),
                _ => self.x = frame.mouse().x + 1000.0 * frame.mouse().y,
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        assert!(!self.draw_panics, "a bug in draw");
        screen.fill(Rect::new(self.x as i32, self.x as i32, 30, 30), Color::YELLOW);
        match self.bad_asset {
            Some(10) => screen.circle_at(DVec2::ZERO, -30.0, Color::RED),
            Some(11) => screen.image(BALL.part(self.x as u32 * 9, 0, 9, 9), Rect::new(0, 0, 9, 9)),
            _ => {}
        }
    }

    fn sounds(&self) -> Vec<Sound> {
        Vec::from_iter((self.bad_asset == Some(12) && self.x < 55.0).then_some(Sound::wav(b"OggS")))
    }

    fn body(&self) -> Body {
        Body::at(DVec2::splat(self.x))
    }
}

fn main() {
    common::run::<Game>();
}
