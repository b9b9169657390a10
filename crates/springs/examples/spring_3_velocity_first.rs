//! The velocity changes first, and then the mass moves. The energy no longer grows.

use common::{Body, Color, DVec2, Frame, Lesson, Scancode, Screen, Setting, Units, Value};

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
    /// In joules.
    energy: f64,
}

impl Lesson for Game {
    const TITLE: &str = "Springs";
    const SIZE: (i32, i32) = (360, 560);
    const KEYS: &str = "Space push";
    const SETTINGS: &[Setting] = &[MASS, STIFFNESS];
    const UNITS: Units = Units::PerSecond;
    const LENGTH_UNIT: &str = "m";

    fn new(frame: &Frame) -> Self {
        let (y, velocity) = (-0.4, 0.0);
        Game { y, velocity, energy: energy(y, velocity, frame) }
    }

    fn update(&mut self, frame: &Frame) {
        if frame.pressed(Scancode::Space) {
            self.velocity += PUSH;
        }
        self.step(frame, frame.dt);
        self.energy = energy(self.y, self.velocity, frame);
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

    fn values(&self) -> Vec<Value> {
        vec![Value::number("energy", self.energy, "J")]
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        REST + DVec2::new(position.x, -position.y) * PIXELS_PER_METRE
    }
}

impl Game {
    fn step(&mut self, frame: &Frame, dt: f64) {
        let force = -frame.get(STIFFNESS) * self.y;
        let acceleration = force / frame.get(MASS);
        self.velocity += acceleration * dt;
        self.y += self.velocity * dt;
    }
}

fn energy(y: f64, velocity: f64, frame: &Frame) -> f64 {
    let kinetic = 0.5 * frame.get(MASS) * velocity * velocity;
    let potential = 0.5 * frame.get(STIFFNESS) * y * y;
    kinetic + potential
}

fn main() {
    common::run::<Game>();
}
