//! Diagonal movement: the same speed in all eight directions.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Units};

const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 800.0;
const PLAYER_SIZE: f64 = 20.0;

const SPEED: Setting = Setting::new("speed", 200.0, 0.0..=1000.0, "px/s", "How fast it moves");

#[derive(Clone)]
struct Game {
    /// The square's top-left corner.
    position: DVec2,
}

impl Lesson for Game {
    const TITLE: &str = "Diagonal movement";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const FPS: f64 = 90.0;
    const KEYS: &str = "Arrows or W A S D move";
    const SETTINGS: &[Setting] = &[SPEED];
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { position: DVec2::new(WIDTH - PLAYER_SIZE, HEIGHT - PLAYER_SIZE) / 2.0 }
    }

    fn update(&mut self, frame: &Frame) {
        // Normalising keeps the way that a vector points, and makes its length 1.
        let direction = direction(frame).normalize_or_zero();
        self.position += direction * frame.get(SPEED) * frame.dt;
        // The position keeps its fractions. Only `draw` needs whole pixels.
        let furthest = DVec2::new(WIDTH - PLAYER_SIZE, HEIGHT - PLAYER_SIZE);
        self.position = self.position.clamp(DVec2::ZERO, furthest);
    }

    fn draw(&self, screen: &mut Screen) {
        let (x, y) = (self.position.x as i32, self.position.y as i32);
        screen.clear(Color::WHITE);
        screen.fill(Rect::new(x, y, PLAYER_SIZE as u32, PLAYER_SIZE as u32), Color::GREEN);
    }

    fn body(&self) -> Body {
        Body::at(self.position)
    }
}

/// Which way the keys point: -1, 0 or 1 along each axis.
fn direction(frame: &Frame) -> DVec2 {
    let mut direction = DVec2::ZERO;
    if frame.held(Scancode::Up) || frame.held(Scancode::W) {
        direction.y = -1.0;
    } else if frame.held(Scancode::Down) || frame.held(Scancode::S) {
        direction.y = 1.0;
    }
    if frame.held(Scancode::Right) || frame.held(Scancode::D) {
        direction.x = 1.0;
    } else if frame.held(Scancode::Left) || frame.held(Scancode::A) {
        direction.x = -1.0;
    }
    direction
}

fn main() {
    common::run::<Game>();
}
