use crate::settings::{GRAVITY, JUMP_SPEED, PLAYER_SIZE, RUN_SPEED, START};
use common::{DVec2, Frame, Rect, Scancode};

#[derive(Clone)]
pub struct Player {
    /// The middle of the feet.
    pub position: DVec2,
    pub velocity: DVec2,
    /// Whether the last move ended in a platform.
    pub touching: bool,
}

impl Player {
    pub fn new() -> Self {
        Player { position: START, velocity: DVec2::ZERO, touching: false }
    }

    pub fn update(&mut self, frame: &Frame) {
        self.velocity.x = 0.0;
        if frame.held(Scancode::Right) {
            self.velocity.x = frame.get(RUN_SPEED);
        } else if frame.held(Scancode::Left) {
            self.velocity.x = -frame.get(RUN_SPEED);
        }
        self.velocity.y += frame.get(GRAVITY) * frame.dt;
        self.position += self.velocity * frame.dt;
    }

    pub fn jump(&mut self, frame: &Frame) {
        // y points down, so up is negative.
        self.velocity.y = -frame.get(JUMP_SPEED);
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
