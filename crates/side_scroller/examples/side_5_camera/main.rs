//! A camera follows the player through a wide level. It also shows what is outside the level.

mod area;
mod level;
mod maps;
mod player;
mod settings;

use common::{Body, Color, DVec2, Frame, Lesson, Scancode, Screen, Setting, Units};
use level::Level;
use player::Player;

#[derive(Clone)]
struct Game {
    player: Player,
    level: Level,
}

impl Game {
    /// The x in the level that is at the left edge of the window.
    fn camera(&self) -> f64 {
        self.player.position.x - settings::WIDTH / 2.0
    }
}

impl Lesson for Game {
    const TITLE: &str = "Side-scroller";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { player: Player::new(), level: Level::new(maps::MEADOW) }
    }

    fn update(&mut self, frame: &Frame) {
        if self.player.area().top > settings::HEIGHT {
            self.player = Player::new();
        }
        if frame.pressed(Scancode::Space) && self.player.standing {
            self.player.jump(frame);
        }
        self.player.update(frame, &self.level);
    }

    fn draw(&self, screen: &mut Screen) {
        let camera = self.camera();
        screen.clear(Color::BLACK);
        self.level.draw(screen, camera);
        screen.fill(self.player.area().on_screen(camera), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x - self.camera(), position.y)
    }
}

fn main() {
    common::run::<Game>();
}
