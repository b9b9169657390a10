//! A spring's force gives an acceleration. The mass moves first, and then its velocity changes.

use common::{Body, Color, DVec2, Frame, Lesson, Scancode, Screen, Setting, Units};

/// Where the mass hangs at rest, on the screen.
const REST: DVec2 = DVec2::new(180.0, 300.0);
const PIXELS_PER_METRE: f64 = 200.0;
/// What a push adds to the velocity, in m/s.
const PUSH: f64 = 1.0;

const MASS: Setting = Setting::new("mass", 1.0, 0.1..=10.0, "kg", "What hangs on the spring");
const STIFFNESS: Setting =
    Setting::new("stiffness", 10.0, 1.0..=500.0, "N/m", "The force for each metre of stretch");

#[derive(Clone)]
struct Game {
    /// Metres above the place of rest.
    y: f64,
    velocity: f64,
}

impl Lesson for Game {
    const TITLE: &str = "Springs";
    const SIZE: (i32, i32) = (360, 560);
    const KEYS: &str = "Space push";
    const SETTINGS: &[Setting] = &[MASS, STIFFNESS];
    const UNITS: Units = Units::PerSecond;
    const LENGTH_UNIT: &str = "m";

    fn new(_frame: &Frame) -> Self {
        Game { y: -0.4, velocity: 0.0 }
    }

    fn update(&mut self, frame: &Frame) {
        if frame.pressed(Scancode::Space) {
            self.velocity += PUSH;
        }
        self.step(frame, frame.dt);
    }

    fn draw(&self, screen: &mut Screen) {
        let (top, centre) = (REST.with_y(0.0), self.to_screen(DVec2::new(0.0, self.y)));
        let mut zigzag = vec![top];
        for turn in 1..16 {
            let side = if turn % 2 == 0 { 16.0 } else { -16.0 };
            zigzag.push(top.lerp(centre, turn as f64 / 16.0) + DVec2::new(side, 0.0));
        }
        zigzag.push(centre);
        screen.line_between(REST.with_x(0.0), REST.with_x(360.0), 1.0, Color::GRAY);
        screen.line_through(&zigzag, 3.0, Color::WHITE);
        screen.circle_at(centre, 24.0, Color::RGB(60, 130, 220));
    }

    fn body(&self) -> Body {
        Body::new(DVec2::new(0.0, self.y), DVec2::new(0.0, self.velocity))
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        REST + DVec2::new(position.x, -position.y) * PIXELS_PER_METRE
    }
}

impl Game {
    fn step(&mut self, frame: &Frame, dt: f64) {
        let force = -frame.get(STIFFNESS) * self.y;
        let acceleration = force / frame.get(MASS);
        self.y += self.velocity * dt;
        self.velocity += acceleration * dt;
    }
}

fn main() {
    common::run::<Game>();
}
