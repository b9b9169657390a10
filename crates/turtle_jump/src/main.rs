//! Turtle jump: everything is counted per second, so the frame rate does not matter.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Units};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const PLAYER_SIZE: u32 = 40;
/// The y of the player's centre when it stands.
const GROUND: f64 = -100.0;
/// In pixels per second.
const FASTEST_FALL: f64 = 1500.0;

const GRAVITY: Setting =
    Setting::new("gravity", 3000.0, 300.0..=10000.0, "px/s²", "The pull downwards");
const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 1480.0, 0.0..=3000.0, "px/s", "The speed at take-off");
const ACCELERATION: Setting =
    Setting::new("acceleration", 12000.0, 0.0..=20000.0, "px/s²", "The push of a key");
const FRICTION: Setting =
    Setting::new("friction", 16.0, 0.0..=40.0, "per s", "How quickly speed is lost");

/// In turtle coordinates: (0, 0) is the middle of the window, and y points up.
#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
}

impl Lesson for Game {
    const TITLE: &str = "Turtle jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = &[GRAVITY, JUMP_SPEED, ACCELERATION, FRICTION];
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { position: DVec2::new(0.0, GROUND), velocity: DVec2::ZERO }
    }

    fn update(&mut self, frame: &Frame) {
        self.jump_and_fall(frame);
        self.walk(frame);
        self.stay_inside();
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
        }

        let before = self.velocity.y;
        self.velocity.y -= frame.get(GRAVITY) * frame.dt;
        self.velocity.y = self.velocity.y.max(-FASTEST_FALL);
        // The velocity changes during the frame, so move by its average.
        self.position.y += (before + self.velocity.y) / 2.0 * frame.dt;

        if self.position.y <= GROUND {
            self.position.y = GROUND;
            self.velocity.y = 0.0;
        }
    }

    fn walk(&mut self, frame: &Frame) {
        let before = self.velocity.x;
        if frame.held(Scancode::Left) {
            self.velocity.x -= frame.get(ACCELERATION) * frame.dt;
        }
        if frame.held(Scancode::Right) {
            self.velocity.x += frame.get(ACCELERATION) * frame.dt;
        }
        // Dividing slows it down and never turns it round, however long the frame is.
        self.velocity.x /= 1.0 + frame.get(FRICTION) * frame.dt;
        self.position.x += (before + self.velocity.x) / 2.0 * frame.dt;
    }

    fn stay_inside(&mut self) {
        let edge = (DVec2::new(WIDTH, HEIGHT) - PLAYER_SIZE as f64) / 2.0;
        if self.position.x.abs() > edge.x {
            self.position.x = self.position.x.clamp(-edge.x, edge.x);
            self.velocity.x = 0.0;
        }
        if self.position.y > edge.y {
            self.position.y = edge.y;
            self.velocity.y = 0.0;
        }
    }
}

fn main() {
    common::run::<Game>();
}
