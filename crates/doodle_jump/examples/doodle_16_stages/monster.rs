//! Monsters. Come down on one or shoot it. Any other touch ends the game.

use crate::area::Area;
use crate::patrol::Patrol;
use crate::player::Player;
use crate::settings::JUMP_SPEED;
use crate::{assets, stage};
use common::{Frame, Screen, Sound};

pub const MONSTER_WIDTH: f64 = 48.0;
pub const MONSTER_HEIGHT: f64 = 40.0;
const PUFF_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub area: Area,
    pub patrol: Patrol,
    pub beaten: bool,
    /// The seconds that are left of the puff of smoke that it leaves.
    pub puff: f64,
}

impl Monster {
    pub fn new(y: f64, patrol: Patrol) -> Self {
        let area = Area::new(patrol.from, y, MONSTER_WIDTH, MONSTER_HEIGHT);
        Monster { area, patrol, beaten: false, puff: PUFF_SECONDS }
    }

    pub fn update(&mut self, frame: &Frame) {
        if self.beaten {
            self.puff -= frame.dt;
        } else {
            self.area.x = self.patrol.step(self.area.x, frame.dt);
        }
    }

    pub fn meet(&mut self, player: &mut Player, frame: &Frame, sounds: &mut Vec<Sound>) {
        if self.beaten {
            return;
        }
        if player.came_down_on(self.area) {
            self.beat(sounds);
            player.land_on(self.area.y, sounds);
            player.launch(frame.get(JUMP_SPEED));
        } else if player.touched(self.area) {
            player.launch(0.0);
            player.fuel = 0.0;
            player.hurt = true;
            sounds.push(assets::HURT);
        }
    }

    pub fn beat(&mut self, sounds: &mut Vec<Sound>) {
        self.beaten = true;
        sounds.push(assets::STOMP);
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        let image = if self.beaten { assets::PUFF } else { stage::at(self.area.y).monster };
        let swelling = 50.0 * (PUFF_SECONDS - self.puff);
        screen.image(image, self.area.grown(6.0 + swelling).on_screen(camera));
    }
}
