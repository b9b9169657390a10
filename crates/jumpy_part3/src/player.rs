use crate::settings::{ACCELERATION, FRICTION, GRAVITY, HEIGHT, PLAYER_SIZE, WIDTH};
use common::{DVec2, Frame, Rect, Scancode};

#[derive(Clone)]
pub struct Player {
    /// The middle of the feet.
    pub position: DVec2,
    pub velocity: DVec2,
}

impl Player {
    pub fn new() -> Self {
        let position = DVec2::new(WIDTH as f64, HEIGHT as f64) / 2.0;
        Player { position, velocity: DVec2::ZERO }
    }

    pub fn update(&mut self, frame: &Frame) {
        let mut acceleration = DVec2::new(0.0, frame.get(GRAVITY));
        if frame.held(Scancode::Right) {
            acceleration.x = frame.get(ACCELERATION);
        } else if frame.held(Scancode::Left) {
            acceleration.x = -frame.get(ACCELERATION);
        }
        // Friction pushes back harder as the speed grows, until the two pushes cancel.
        acceleration.x -= self.velocity.x * frame.get(FRICTION);
        self.velocity += acceleration;

        let before = self.rect();
        self.position += self.velocity;

        // A player who was already out of sight comes in on the other side.
        if before.left() > WIDTH {
            self.position.x = -PLAYER_SIZE / 2.0;
        } else if before.right() < 0 {
            self.position.x = WIDTH as f64 + PLAYER_SIZE / 2.0;
        }
    }

    pub fn land_on(&mut self, top: i32) {
        self.position.y = top as f64;
        self.velocity.y = 0.0;
    }

    pub fn rect(&self) -> Rect {
        let left = self.position.x - PLAYER_SIZE / 2.0;
        // Rounded up, so that sinking by even a fraction of a pixel counts as an overlap.
        let top = self.position.y.ceil() - PLAYER_SIZE;
        Rect::new(left as i32, top as i32, PLAYER_SIZE as u32, PLAYER_SIZE as u32)
    }
}
