//! Not a module of the tests: `jumpy.rs` builds it as a `common`. It is the chapter's library, with
//! somebody who types the keys of the replay in `REPLAY` into SDL, and prints the trace.

pub use my_common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting};
use std::cell::Cell;

pub fn run<L: Lesson>() {
    println!("frame,x,y,vx,vy");
    my_common::run::<Typist<L>>();
}

struct Typist<L> {
    game: L,
    frame: usize,
    /// A late loop updates twice before it looks at the keys again. The game is spared the second.
    has_new_keys: Cell<bool>,
}

impl<L: Lesson> Lesson for Typist<L> {
    const TITLE: &str = L::TITLE;
    const SIZE: (i32, i32) = L::SIZE;
    const SETTINGS: &[Setting] = L::SETTINGS;

    fn new(frame: &Frame) -> Self {
        type_keys_of(1);
        Typist { game: L::new(frame), frame: 0, has_new_keys: true.into() }
    }

    fn update(&mut self, frame: &Frame) {
        if !self.has_new_keys.take() {
            return;
        }
        self.game.update(frame);
        self.frame += 1;
        let Body { position, velocity } = self.body();
        println!("{},{},{},{},{}", self.frame, position.x, position.y, velocity.x, velocity.y);
        if replay().lines().any(|line| line == format!("frames = {}", self.frame)) {
            std::process::exit(0);
        }
        type_keys_of(self.frame + 1);
    }

    fn draw(&self, screen: &mut Screen) {
        self.game.draw(screen);
        self.has_new_keys.set(true);
    }

    fn body(&self) -> Body {
        self.game.body()
    }
}

fn replay() -> String {
    std::env::var("REPLAY").unwrap()
}

fn type_keys_of(frame: usize) {
    let (replay, start) = (replay(), format!("{{ frame = {frame}, keys"));
    let Some(event) = replay.lines().find(|line| line.contains(&start)) else { return };
    for key in [Scancode::Left, Scancode::Right, Scancode::Space] {
        let is_down = event.contains(&key.name().to_lowercase());
        // SAFETY: SDL has a byte for each key. An event that is pushed does not change it.
        let state = unsafe {
            &mut *sdl2::sys::SDL_GetKeyboardState(std::ptr::null_mut()).cast_mut().add(key as usize)
        };
        if std::mem::replace(state, is_down.into()) == 0 && is_down {
            let (keycode, scancode) = (sdl2::keyboard::Keycode::from_scancode(key), Some(key));
            let keymod = sdl2::keyboard::Mod::NOMOD;
            let event = sdl2::event::Event::KeyDown {
                timestamp: 0,
                window_id: 0,
                keycode,
                scancode,
                keymod,
                repeat: false,
            };
            sdl2::init().unwrap().event().unwrap().push_event(event).unwrap();
        }
    }
}
