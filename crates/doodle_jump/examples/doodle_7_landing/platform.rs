//! Platforms.

use crate::area::Area;
use crate::assets;
use crate::player::Player;
use crate::settings::{GROUND, PLATFORM_HEIGHT, PLATFORM_WIDTH, WIDTH};
use common::Screen;

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub area: Area,
}

impl Platform {
    pub fn new(x: f64, y: f64) -> Self {
        let area = Area::new(x, y, PLATFORM_WIDTH, PLATFORM_HEIGHT);
        Platform { area }
    }

    pub fn ground() -> Self {
        let area = Area::new(0.0, GROUND, WIDTH, 56.0);
        Platform { area }
    }

    /// The player's feet have come down on it.
    pub fn catch(&self, player: &mut Player) {
        player.land_on(self.area.y);
    }

    pub fn draw(&self, screen: &mut Screen, camera: f64) {
        // The pictures have a margin round the part that is solid.
        let area = self.area.grown(4.0);
        let image = if self.area.y == GROUND { assets::GROUND } else { assets::MEADOW };
        screen.image(image, area.on_screen(camera));
    }
}
