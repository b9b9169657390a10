//! Monsters. Come down on one to beat it. Any other touch ends the game.

use crate::area::Area;
use crate::assets;
use crate::patrol::Patrol;
use crate::player::Player;
use crate::settings::JUMP_SPEED;
use common::{Frame, Screen, Sound};

pub const MONSTER_WIDTH: f64 = 48.0;
pub const MONSTER_HEIGHT: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub area: Area,
    pub patrol: Patrol,
    pub beaten: bool,
}

impl Monster {
    pub fn new(y: f64, patrol: Patrol) -> Self {
        let area = Area::new(patrol.from, y, MONSTER_WIDTH, MONSTER_HEIGHT);
        Monster { area, patrol, beaten: false }
    }

    pub fn update(&mut self, frame: &Frame) {
        self.area.x = self.patrol.step(self.area.x, frame.dt);
    }

    pub fn meet(&mut self, player: &mut Player, frame: &Frame, sounds: &mut Vec<Sound>) {
        if player.came_down_on(self.area) {
            self.beaten = true;
            sounds.push(assets::STOMP);
            player.land_on(self.area.y, sounds);
            player.launch(frame.get(JUMP_SPEED));
        } else if player.touched(self.area) {
            player.launch(0.0);
            player.fuel = 0.0;
            player.hurt = true;
            sounds.push(assets::HURT);
        }
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        screen.image(assets::BUG, self.area.grown(6.0).on_screen(camera));
    }
}
