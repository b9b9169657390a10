//! The player: how it moves, when it may jump, and what its feet meet on the way down.

use crate::settings::{GRAVITY, JUMP_SPEED, SPEED};
use crate::settings::{HEIGHT, PLATFORM_HEIGHT, PLATFORM_WIDTH, PLAYER_SIZE, WIDTH};
use common::{DVec2, Frame, Scancode};

#[derive(Clone)]
pub struct Player {
    /// The top-left corner.
    pub position: DVec2,
    pub velocity: DVec2,
    standing: bool,
}

impl Player {
    pub fn new() -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, HEIGHT - PLAYER_SIZE);
        Player { position, velocity: DVec2::ZERO, standing: true }
    }

    pub fn update(&mut self, frame: &Frame) {
        self.velocity.x = 0.0;
        if frame.held(Scancode::Right) {
            self.velocity.x = frame.get(SPEED);
        } else if frame.held(Scancode::Left) {
            self.velocity.x = -frame.get(SPEED);
        }
        if frame.held(Scancode::Space) && self.standing {
            self.velocity.y = -frame.get(JUMP_SPEED);
        }

        let velocity_before = self.velocity;
        self.velocity.y += frame.get(GRAVITY) * frame.dt;
        self.position += (velocity_before + self.velocity) / 2.0 * frame.dt;
        self.standing = false;
        // Wrap round when the player's middle crosses a side.
        let half = PLAYER_SIZE / 2.0;
        self.position.x = (self.position.x + half).rem_euclid(WIDTH) - half;
    }

    /// Two rectangles overlap when they do so both across and down.
    pub fn overlaps(&self, platform: DVec2) -> bool {
        let DVec2 { x, y } = self.position;
        let across = x < platform.x + PLATFORM_WIDTH && x + PLAYER_SIZE > platform.x;
        let down = y < platform.y + PLATFORM_HEIGHT && y + PLAYER_SIZE > platform.y;
        across && down
    }

    pub fn land_on(&mut self, top: f64) {
        self.position.y = top - PLAYER_SIZE;
        self.velocity.y = 0.0;
        self.standing = true;
    }
}
