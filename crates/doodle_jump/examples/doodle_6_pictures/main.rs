//! Pictures instead of rectangles. What collides is still a box.

pub mod area;
pub mod assets;
pub mod player;
pub mod settings;
pub mod world;

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Units};
use world::World;

#[derive(Clone)]
pub struct Game {
    pub world: World,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        Game { world: World::new(frame.random()) }
    }

    fn update(&mut self, frame: &Frame) {
        if self.world.has_fallen() && frame.pressed(Scancode::Space) {
            // The random numbers carry on from where they were, so this world is a new one.
            self.world = World::new(self.world.random.clone());
        }
        self.world.update(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        self.world.draw(screen);
        screen.text(&self.world.score.to_string(), (10, 10), 32, Color::BLUE);
        if self.world.has_fallen() {
            let middle = (Self::SIZE.0 / 2, 380);
            screen.text_centered("Game over. Press Space", middle, 36, Color::BLUE);
        }
    }

    fn body(&self) -> Body {
        Body::new(self.world.player.position, self.world.player.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x, position.y - self.world.camera)
    }

    fn boxes(&self) -> Vec<Rect> {
        self.world.boxes()
    }

    fn score(&self) -> Option<u32> {
        Some(self.world.score)
    }
}

fn main() {
    common::run::<Game>();
}
