//! Platforms, and what each kind does when it is landed on.

use crate::area::Area;
use crate::assets;
use crate::patrol::Patrol;
use crate::player::Player;
use crate::settings::{GROUND, PLATFORM_HEIGHT, PLATFORM_WIDTH, WIDTH};
use common::{Frame, Screen, Sound};

/// In pixels per second.
const BROKEN_FALL: f64 = 520.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Ground,
    Fixed,
    Moving,
    Breaking,
    Broken,
}

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub kind: Kind,
    pub area: Area,
    pub patrol: Patrol,
}

impl Platform {
    pub fn new(kind: Kind, x: f64, y: f64) -> Self {
        let area = Area::new(x, y, PLATFORM_WIDTH, PLATFORM_HEIGHT);
        Platform { kind, area, patrol: Patrol::still(x) }
    }

    pub fn ground() -> Self {
        let area = Area::new(0.0, GROUND, WIDTH, 56.0);
        Platform { area, ..Platform::new(Kind::Ground, 0.0, GROUND) }
    }

    pub fn update(&mut self, frame: &Frame, player: &mut Player) {
        match self.kind {
            Kind::Moving => {
                let x = self.patrol.step(self.area.x, frame.dt);
                let feet = player.area();
                if feet.bottom() == self.area.y && feet.overlaps_across(self.area) {
                    player.position.x += x - self.area.x;
                }
                self.area.x = x;
            }
            Kind::Broken => self.area.y += BROKEN_FALL * frame.dt,
            _ => {}
        }
    }

    /// The player's feet have come down on it.
    pub fn catch(&mut self, player: &mut Player, sounds: &mut Vec<Sound>) {
        match self.kind {
            Kind::Ground | Kind::Fixed | Kind::Moving => player.land_on(self.area.y, sounds),
            Kind::Breaking => {
                self.kind = Kind::Broken;
                sounds.push(assets::CRACK);
            }
            Kind::Broken => {}
        }
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        // The pictures have a margin round the part that is solid.
        let area = self.area.grown(4.0);
        let (image, area) = match self.kind {
            Kind::Ground => (assets::GROUND, Area { x: 0.0, width: WIDTH, height: 60.0, ..area }),
            Kind::Fixed => (assets::MEADOW, area),
            Kind::Moving => (assets::MOVING, area),
            Kind::Breaking => (assets::BREAKING, area),
            Kind::Broken => (assets::BROKEN, Area { height: 44.0, ..area }),
        };
        screen.image(image, area.on_screen(camera));
    }
}
