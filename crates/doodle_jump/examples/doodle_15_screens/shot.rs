//! Shots fly straight up, and beat the first monster in their way.

use crate::area::Area;
use crate::assets;
use crate::monster::Monster;
use common::{Frame, Screen, Sound};

const SHOT_SIZE: f64 = 14.0;
/// In pixels per second.
const SHOT_SPEED: f64 = 1600.0;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub area: Area,
    pub spent: bool,
}

impl Shot {
    pub fn new(player: Area) -> Self {
        let x = player.x + (player.width - SHOT_SIZE) / 2.0;
        Shot { area: Area::new(x, player.y, SHOT_SIZE, SHOT_SIZE), spent: false }
    }

    pub fn update(&mut self, frame: &Frame, monsters: &mut [Monster], sounds: &mut Vec<Sound>) {
        let before = self.area;
        self.area.y -= SHOT_SPEED * frame.dt;
        // Test the whole of the move, or a fast shot could skip over a monster.
        let path = before.joined(self.area);
        let mut alive = monsters.iter_mut().filter(|monster| !monster.beaten);
        if let Some(monster) = alive.find(|monster| path.overlaps(monster.area)) {
            monster.beat(sounds);
            self.spent = true;
        }
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        screen.image(assets::SHOT, self.area.on_screen(camera));
    }
}
