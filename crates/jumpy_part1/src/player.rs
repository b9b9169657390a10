use crate::settings::{HEIGHT, PLAYER_SIZE, SPEED, WIDTH};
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
        self.velocity.x = 0.0;
        if frame.held(Scancode::Right) {
            self.velocity.x = frame.get(SPEED);
        } else if frame.held(Scancode::Left) {
            self.velocity.x = -frame.get(SPEED);
        }

        let before = self.rect();
        self.position += self.velocity;

        // A player who was already out of sight comes in on the other side.
        if before.left() > WIDTH {
            self.position.x = -PLAYER_SIZE / 2.0;
        } else if before.right() < 0 {
            self.position.x = WIDTH as f64 + PLAYER_SIZE / 2.0;
        }
    }

    pub fn rect(&self) -> Rect {
        let left = self.position.x - PLAYER_SIZE / 2.0;
        let top = self.position.y - PLAYER_SIZE;
        Rect::new(left as i32, top as i32, PLAYER_SIZE as u32, PLAYER_SIZE as u32)
    }
}
