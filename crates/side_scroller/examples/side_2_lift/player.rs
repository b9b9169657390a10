use crate::area::Area;
use crate::settings::{GRAVITY, JUMP_SPEED, PLAYER_SIZE, RUN_SPEED, START};
use common::{DVec2, Frame, Scancode};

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

    pub fn land_on(&mut self, top: f64) {
        self.position.y = top;
        self.velocity.y = 0.0;
    }

    pub fn area(&self) -> Area {
        Area::standing_at(self.position, PLAYER_SIZE)
    }
}
