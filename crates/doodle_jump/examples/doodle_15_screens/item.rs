//! Things that sit on a platform and help the player up.

use crate::area::Area;
use crate::assets;
use crate::player::{JETPACK_SPEED, Player};
use crate::settings::{GRAVITY, JUMP_SPEED};
use common::{Frame, Screen, Sound};

/// A spring's speed, in jump speeds.
const SPRING_STRENGTH: f64 = 1.7;
const JETPACK_SECONDS: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Spring,
    Jetpack,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub kind: Kind,
    pub area: Area,
    pub taken: bool,
}

impl Item {
    /// An item at the right-hand end of a platform, which leaves room to stand beside it.
    pub fn on(platform: Area, kind: Kind) -> Self {
        let (width, height) = match kind {
            Kind::Spring => (28.0, 24.0),
            Kind::Jetpack => (32.0, 40.0),
        };
        let area = Area::new(platform.right() - width, platform.y - height, width, height);
        Item { kind, area, taken: false }
    }

    /// The player has touched it.
    pub fn help(&mut self, player: &mut Player, frame: &Frame, sounds: &mut Vec<Sound>) {
        match self.kind {
            Kind::Spring if player.velocity.y < 0.0 => {}
            Kind::Spring => {
                player.launch(SPRING_STRENGTH * frame.get(JUMP_SPEED));
                sounds.push(assets::BOING);
            }
            Kind::Jetpack => {
                self.taken = true;
                player.fuel = JETPACK_SECONDS;
            }
        }
    }

    /// How far up it carries the player, at most.
    pub fn lift(&self, frame: &Frame) -> f64 {
        let (speed, seconds) = match self.kind {
            Kind::Spring => (SPRING_STRENGTH * frame.get(JUMP_SPEED), 0.0),
            Kind::Jetpack => (JETPACK_SPEED, JETPACK_SECONDS + frame.dt),
        };
        speed * seconds + speed * speed / (2.0 * frame.get(GRAVITY))
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        let image = match self.kind {
            Kind::Spring => assets::SPRING,
            Kind::Jetpack => assets::JETPACK,
        };
        screen.image(image, self.area.on_screen(camera));
    }
}
