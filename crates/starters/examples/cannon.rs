//! Cannon: aim with the mouse, and hit a target. The range is v² sin 2θ / g.

use common::{Body, Color, DVec2, Frame, Lesson, MouseButton, Random, Rect, RngExt};
use common::{Screen, Setting, Units, angles};

/// Where the cannon is on the screen.
const CANNON: DVec2 = DVec2::new(50.0, 420.0);
const TARGET_RADIUS: f64 = 22.0;
const IRON: Color = Color::RGB(40, 48, 64);

const SPEED: Setting = Setting::new("speed", 600.0, 100.0..=1000.0, "px/s", "The speed of a shot");
const GRAVITY: Setting =
    Setting::new("gravity", 500.0, 100.0..=2000.0, "px/s²", "The pull downwards");
const ANGLE: Setting = Setting::new("angle", 0.0, 0.0..=90.0, "°", "The aim, or 0 to aim by hand");

/// (0, 0) is the cannon, and y points up.
#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
    /// In radians above the ground.
    angle: f64,
    was_held: bool,
    /// Where the formula says that the last shot lands.
    range: f64,
    target: DVec2,
    hits_in_a_row: u32,
    random: Random,
}

impl Lesson for Game {
    const TITLE: &str = "Cannon";
    const SIZE: (i32, i32) = (800, 480);
    const KEYS: &str = "Press to aim, let go to fire";
    const SETTINGS: &[Setting] = &[SPEED, GRAVITY, ANGLE];
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        Game {
            position: DVec2::ZERO,
            velocity: DVec2::ZERO,
            angle: 0.0,
            was_held: false,
            range: 0.0,
            target: DVec2::new(500.0, 0.0),
            hits_in_a_row: 0,
            random: frame.random(),
        }
    }

    fn update(&mut self, frame: &Frame) {
        let aim = DVec2::new(frame.mouse().x - CANNON.x, CANNON.y - frame.mouse().y);
        let exact = frame.get(ANGLE).to_radians();
        self.angle = if exact > 0.0 { exact } else { angles::of(aim.max(DVec2::ONE)) };

        // A finger cannot point without pressing, so it is letting go that fires.
        let is_held = frame.mouse_held(MouseButton::Left);
        if self.velocity != DVec2::ZERO {
            self.fly(frame);
        } else if self.was_held && !is_held {
            self.fire(frame);
        }
        self.was_held = is_held;
    }

    fn draw(&self, screen: &mut Screen) {
        let barrel = |length| self.to_screen(angles::direction(self.angle) * length);
        screen.clear(Color::RGB(190, 225, 250));
        screen.circle_at(self.to_screen(self.target), TARGET_RADIUS, Color::RGB(220, 60, 50));
        screen.ring_at(self.to_screen(self.target), TARGET_RADIUS / 2.0, 6.0, Color::WHITE);
        screen.line_between(CANNON, barrel(160.0), 2.0, Color::WHITE);
        screen.line_between(CANNON, barrel(40.0), 16.0, IRON);
        screen.circle_at(CANNON, 20.0, Color::RGB(150, 95, 50));
        screen.fill(Rect::new(0, CANNON.y as i32, 800, 60), Color::RGB(110, 180, 90));
        screen.circle_at(self.to_screen(self.position), 7.0, IRON);

        let (degrees, range, x) = (self.angle.to_degrees(), self.range, self.position.x);
        let numbers = format!("θ = {degrees:.1}°\t\tv² sin 2θ / g = {range:.1}\tx = {x:.1}");
        screen.text(&numbers, (16, 442), 22, IRON);
        screen.text(&format!("Hits in a row: {}", self.hits_in_a_row), (16, 12), 28, IRON);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(CANNON.x + position.x, CANNON.y - position.y)
    }
}

impl Game {
    fn fire(&mut self, frame: &Frame) {
        let speed = frame.get(SPEED);
        self.position = DVec2::ZERO;
        self.velocity = angles::direction(self.angle) * speed;
        self.range = speed * speed * angles::sin(2.0 * self.angle) / frame.get(GRAVITY);
    }

    fn fly(&mut self, frame: &Frame) {
        let (before, velocity_before) = (self.position, self.velocity);
        self.velocity.y -= frame.get(GRAVITY) * frame.dt;
        // The velocity changes during the frame, so move by its average.
        self.position += (velocity_before + self.velocity) / 2.0 * frame.dt;

        if self.position.y < 0.0 {
            // The ball met the ground part of the way through this frame.
            let share = before.y / (before.y - self.position.y);
            self.land_at(before.lerp(self.position, share).x);
        }
    }

    fn land_at(&mut self, x: f64) {
        (self.position, self.velocity) = (DVec2::new(x, 0.0), DVec2::ZERO);
        if self.position.distance(self.target) < TARGET_RADIUS {
            self.hits_in_a_row += 1;
            self.target.x = self.random.random_range(200.0..700.0);
        } else {
            self.hits_in_a_row = 0;
        }
    }
}

fn main() {
    common::run::<Game>();
}
