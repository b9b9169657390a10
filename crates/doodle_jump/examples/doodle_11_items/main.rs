//! Items: a spring sets the velocity once, and a jetpack sets it on every frame.

pub mod area;
pub mod assets;
pub mod builder;
pub mod item;
pub mod patrol;
pub mod platform;
pub mod player;
pub mod settings;
pub mod world;

use common::{Body, Color, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Sound, Units};
use world::World;

#[derive(Clone)]
pub struct Game {
    pub world: World,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump   M mute";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        Game { world: World::new(frame.random(), frame) }
    }

    fn update(&mut self, frame: &Frame) {
        self.world.sounds.clear();
        if self.world.has_fallen() && frame.pressed(Scancode::Space) {
            // The random numbers carry on from where they were, so this world is a new one.
            self.world = World::new(self.world.random.clone(), frame);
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

    fn sounds(&self) -> Vec<Sound> {
        self.world.sounds.clone()
    }

    fn score(&self) -> Option<u32> {
        Some(self.world.score)
    }
}

fn main() {
    common::run::<Game>();
}
