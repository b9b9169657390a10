//! A game as a student might have written it for the first release, bugs included.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting};

const BUG: Setting = Setting::whole("bug", 0, 0..=6, "", "What goes wrong at frame 30");
/// Later than the page looks ahead for keys.
const SECOND_LEVEL: u32 = 1000;

#[derive(Clone)]
struct Game {
    bats: [Rect; 2],
    frames: u32,
    bug: u32,
}

fn for_ever(depth: u32) -> u32 {
    if depth == u32::MAX { 0 } else { std::hint::black_box(for_ever(depth + 1)) }
}

impl Lesson for Game {
    const TITLE: &str = "</title><script>alert(1)</script> & 球";
    const SETTINGS: &[Setting] = &[BUG];

    fn new(frame: &Frame) -> Self {
        let bug = frame.get(BUG) as u32;
        assert!(bug != 3, "a bug in new");
        Game { bats: [20, 600].map(|x| Rect::from_center((x, 240), 0, 60)), frames: 0, bug }
    }

    fn update(&mut self, frame: &Frame) {
        self.frames += 1;
        let keys = [(Scancode::W, Scancode::S), (Scancode::Up, Scancode::Down)];
        for (bat, (up, down)) in self.bats.iter_mut().zip(keys) {
            bat.y += 3 * (i32::from(frame.held(down)) - i32::from(frame.held(up)));
        }
        if self.frames > 100 && frame.pressed(Scancode::LShift) {
            self.bats[0].h += 10;
        }
        if self.frames > SECOND_LEVEL && frame.held(Scancode::X) {
            self.bats[0].offset(1, 0);
        }
        match (self.frames, self.bug) {
            (30, 1) => panic!("a <b>bug</b> in update"),
            (30, 4) => self.frames -= self.frames + self.bug,
            (30, 5) => self.frames = for_ever(0),
            (30, 6) => while std::hint::black_box(true) {},
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        assert!((self.frames, self.bug) != (30, 2), "a bug in draw");
        for bat in self.bats {
            screen.fill(bat, Color { a: 255, ..Color::YELLOW });
        }
    }

    fn body(&self) -> Body {
        Body::at(DVec2::new(self.bats[0].center().x.into(), self.bats[0].bottom().into()))
    }

    fn score(&self) -> Option<u32> {
        Some(self.frames)
    }
}

fn main() {
    common::run::<Game>();
}
