//! Left, right and `dt`. But `dt` does only half of its job.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const PLAYER_SIZE: u32 = 40;
/// The y of the player's centre when it stands.
const GROUND: f64 = -100.0;
/// In pixels per frame.
const FASTEST_FALL: f64 = 25.0;

const GRAVITY: Setting =
    Setting::new("gravity", 50.0, 5.0..=200.0, "px/frame/s", "The pull downwards").times_dt();
const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 25.0, 0.0..=50.0, "px/frame", "The speed at take-off");
const ACCELERATION: Setting =
    Setting::new("acceleration", 150.0, 0.0..=500.0, "px/frame/s", "The push of a key");
const FRICTION: Setting =
    Setting::new("friction", 0.8, 0.0..=1.0, "kept", "The share of speed left after a frame");

/// In turtle coordinates: (0, 0) is the middle of the window, and y points up.
#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
}

impl Lesson for Game {
    const TITLE: &str = "Turtle jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump   Click close";
    const SETTINGS: &[Setting] = &[GRAVITY, JUMP_SPEED, ACCELERATION, FRICTION];
    const CLICK_CLOSES: bool = true;

    fn new(_frame: &Frame) -> Self {
        Game { position: DVec2::new(0.0, GROUND), velocity: DVec2::ZERO }
    }

    fn update(&mut self, frame: &Frame) {
        self.jump_and_fall(frame);
        self.walk(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        let feet = self.to_screen(DVec2::new(0.0, GROUND)).y as i32 + PLAYER_SIZE as i32 / 2;
        let centre = self.to_screen(self.position);
        let player =
            Rect::from_center((centre.x as i32, centre.y as i32), PLAYER_SIZE, PLAYER_SIZE);
        screen.clear(Color::WHITE);
        screen.fill(Rect::new(0, feet, WIDTH as u32, HEIGHT as u32), Color::RGB(200, 200, 200));
        screen.fill(player, Color::BLACK);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    /// On the screen, (0, 0) is the top-left corner and y points down.
    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(WIDTH / 2.0 + position.x, HEIGHT / 2.0 - position.y)
    }
}

impl Game {
    fn jump_and_fall(&mut self, frame: &Frame) {
        if frame.held(Scancode::Space) && self.position.y <= GROUND {
            self.velocity.y = frame.get(JUMP_SPEED);
            // A nudge, to be sure of leaving the ground.
            self.position.y += 1.0;
        }

        self.velocity.y -= frame.get(GRAVITY) * frame.dt;
        self.velocity.y = self.velocity.y.max(-FASTEST_FALL);
        self.position.y += self.velocity.y;

        if self.position.y <= GROUND {
            self.position.y = GROUND;
            self.velocity.y = 0.0;
        }
    }

    fn walk(&mut self, frame: &Frame) {
        if frame.held(Scancode::Left) {
            self.velocity.x -= frame.get(ACCELERATION) * frame.dt;
        }
        if frame.held(Scancode::Right) {
            self.velocity.x += frame.get(ACCELERATION) * frame.dt;
        }
        self.position.x += self.velocity.x;
        self.velocity.x *= frame.get(FRICTION);
    }
}

fn main() {
    common::run::<Game>();
}
