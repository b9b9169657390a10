use crate::area::Area;
use crate::level::{Level, tile_of};
use crate::maps::WALL;
use crate::settings::{ENEMY_SIZE, ENEMY_SPEED, TILE};
use common::{DVec2, Frame};

#[derive(Clone)]
pub struct Enemy {
    position: DVec2,
    /// -1 for left, or 1 for right.
    direction: f64,
    pub is_beaten: bool,
}

impl Enemy {
    pub fn new(tile: &Area) -> Self {
        let position = DVec2::new(tile.left + TILE / 2.0, tile.bottom);
        Enemy { position, direction: -1.0, is_beaten: false }
    }

    /// It looks before it moves, and turns around at a wall or at the end of its floor.
    pub fn update(&mut self, frame: &Frame, level: &Level) {
        let next_x = self.position.x + self.direction * frame.get(ENEMY_SPEED) * frame.dt;
        let column = tile_of(next_x + self.direction * ENEMY_SIZE.x / 2.0);
        let floor = tile_of(self.position.y);
        if level.letter(column, floor) == WALL && level.letter(column, floor - 1) != WALL {
            self.position.x = next_x;
        } else {
            self.direction = -self.direction;
        }
    }

    pub fn area(&self) -> Area {
        Area::standing_at(self.position, ENEMY_SIZE)
    }
}
