//! Orbit: fly a ship around a planet, and collect stars. A circular orbit keeps its radius.

use common::{Body, Color, DVec2, Frame, Lesson, MouseButton, Random, RngExt};
use common::{Screen, Setting, Units, angles};
use std::f64::consts::TAU;

/// Where the planet is on the screen.
const PLANET: DVec2 = DVec2::new(320.0, 260.0);
const PLANET_RADIUS: f64 = 50.0;
const START_RADIUS: f64 = 150.0;
const LOST_RADIUS: f64 = 600.0;
/// How near to a star the ship must come.
const REACH: f64 = 24.0;
/// The corners of a ship that points right.
const SHIP: [(f64, f64); 4] = [(13.0, 0.0), (-9.0, 9.0), (-4.0, 0.0), (-9.0, -9.0)];

const GRAVITY: Setting =
    Setting::new("gravity", 900.0, 100.0..=3000.0, "px/s²", "The pull at the planet's surface");
const THRUST: Setting =
    Setting::new("thrust", 60.0, 0.0..=300.0, "px/s²", "The push of the engine");

/// (0, 0) is the middle of the planet.
#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
    /// The engine's acceleration.
    thrust: DVec2,
    star: DVec2,
    stars: u32,
    random: Random,
}

impl Lesson for Game {
    const TITLE: &str = "Orbit";
    const SIZE: (i32, i32) = (640, 520);
    const KEYS: &str = "Press to push the ship that way";
    const SETTINGS: &[Setting] = &[GRAVITY, THRUST];
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        let position = DVec2::new(START_RADIUS, 0.0);
        // Going round a circle takes an acceleration of v² / r. At this speed, gravity is just that.
        let speed = (gravity_at(position, frame).length() * START_RADIUS).sqrt();
        let (velocity, star) = (DVec2::new(0.0, -speed), DVec2::new(-210.0, 0.0));
        Game { position, velocity, thrust: DVec2::ZERO, star, stars: 0, random: frame.random() }
    }

    fn update(&mut self, frame: &Frame) {
        self.thrust = DVec2::ZERO;
        if frame.mouse_held(MouseButton::Left) {
            let aim = frame.mouse() - self.to_screen(self.position);
            self.thrust = aim.normalize_or_zero() * frame.get(THRUST);
        }
        self.fly(frame);

        if self.position.distance(self.star) < REACH {
            self.stars += 1;
            let direction = angles::direction(self.random.random_range(0.0..TAU));
            self.star = direction * self.random.random_range(90.0..240.0);
        }
        // A ship that crashes, or is lost in space, starts again.
        if !(PLANET_RADIUS..LOST_RADIUS).contains(&self.position.length()) {
            *self = Game::new(frame);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::RGB(10, 14, 36));
        screen.ring_at(PLANET, START_RADIUS, 1.0, Color::RGB(60, 70, 110));
        screen.circle_at(PLANET, PLANET_RADIUS + 7.0, Color::RGBA(120, 190, 255, 60));
        screen.circle_at(PLANET, PLANET_RADIUS, Color::RGB(60, 130, 220));

        // A star is every second corner of a pentagon.
        let point = |n| self.to_screen(self.star) + angles::direction(n * TAU / 5.0) * 14.0;
        screen.polygon_of(&[0.0, 2.0, 4.0, 1.0, 3.0].map(point), Color::YELLOW);

        let ship = self.to_screen(self.position);
        let heading = angles::of(self.velocity);
        let corner = |(x, y)| ship + angles::turned(DVec2::new(x, y), heading);
        screen.line_between(ship, ship - self.thrust * 0.4, 5.0, Color::RGB(255, 150, 40));
        screen.polygon_of(&SHIP.map(corner), Color::WHITE);

        screen.text(&format!("Stars: {}", self.stars), (16, 12), 28, Color::WHITE);
        screen.text(&format!("r = {:.1}", self.position.length()), (16, 484), 22, Color::WHITE);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        PLANET + position
    }
}

impl Game {
    /// Gravity changes as the ship moves, so half of the push is taken before the move and half
    /// after it. Any error on one side of the orbit is then undone on the other.
    fn fly(&mut self, frame: &Frame) {
        self.velocity += (gravity_at(self.position, frame) + self.thrust) * frame.dt / 2.0;
        self.position += self.velocity * frame.dt;
        self.velocity += (gravity_at(self.position, frame) + self.thrust) * frame.dt / 2.0;
    }
}

/// The pull is towards the planet. Twice as far away, it is a quarter as strong.
fn gravity_at(position: DVec2, frame: &Frame) -> DVec2 {
    let nearness = PLANET_RADIUS / position.length();
    -position.normalize() * frame.get(GRAVITY) * nearness * nearness
}

fn main() {
    common::run::<Game>();
}
