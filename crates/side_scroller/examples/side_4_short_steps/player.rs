use crate::area::Area;
use crate::level::Level;
use crate::maps::WALL;
use crate::settings::{GRAVITY, JUMP_SPEED, LONGEST_STEP, PLAYER_SIZE, RUN_SPEED, START};
use common::{DVec2, Frame, Scancode};

#[derive(Clone)]
pub struct Player {
    /// The middle of the feet.
    pub position: DVec2,
    pub velocity: DVec2,
    /// Whether the player landed in the last frame.
    pub standing: bool,
}

impl Player {
    pub fn new() -> Self {
        Player { position: START, velocity: DVec2::ZERO, standing: false }
    }

    pub fn update(&mut self, frame: &Frame, level: &Level) {
        self.velocity.x = 0.0;
        if frame.held(Scancode::Right) {
            self.velocity.x = frame.get(RUN_SPEED);
        } else if frame.held(Scancode::Left) {
            self.velocity.x = -frame.get(RUN_SPEED);
        }
        self.velocity.y += frame.get(GRAVITY) * frame.dt;

        self.standing = false;
        let distance = self.velocity.length() * frame.dt;
        let steps = (distance / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            self.move_x(frame.dt / steps, level);
            self.move_y(frame.dt / steps, level);
        }
    }

    /// Only x changes, so a wall that is hit must be on the left or the right.
    fn move_x(&mut self, dt: f64, level: &Level) {
        self.position.x += self.velocity.x * dt;
        if let Some(wall) = level.find(WALL, self.area()).first() {
            if self.velocity.x > 0.0 {
                self.position.x = wall.left - PLAYER_SIZE.x / 2.0;
            } else {
                self.position.x = wall.right + PLAYER_SIZE.x / 2.0;
            }
            self.velocity.x = 0.0;
        }
    }

    /// Only y changes, so a wall that is hit must be a floor or a ceiling.
    fn move_y(&mut self, dt: f64, level: &Level) {
        self.position.y += self.velocity.y * dt;
        if let Some(wall) = level.find(WALL, self.area()).first() {
            if self.velocity.y > 0.0 {
                self.position.y = wall.top;
                self.standing = true;
            } else {
                self.position.y = wall.bottom + PLAYER_SIZE.y;
            }
            self.velocity.y = 0.0;
        }
    }

    pub fn jump(&mut self, frame: &Frame) {
        // y points down, so up is negative.
        self.velocity.y = -frame.get(JUMP_SPEED);
    }

    pub fn area(&self) -> Area {
        Area::standing_at(self.position, PLAYER_SIZE)
    }
}
