//! Stages: a table says how each part of the climb looks, and how hard it is.

pub mod area;
pub mod assets;
pub mod builder;
pub mod item;
pub mod menus;
pub mod monster;
pub mod patrol;
pub mod platform;
pub mod player;
pub mod settings;
pub mod shot;
pub mod stage;
pub mod world;

use common::{Body, DVec2, Frame, Lesson, Rect, Scancode, Screen, Setting, Sound, Units};
use world::World;

/// The seconds before Space can start a new game, so that a late jump does not hide the score.
const END_WAIT: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Title,
    Playing,
    Over { seconds: f64 },
}

#[derive(Clone)]
pub struct Game {
    pub phase: Phase,
    pub world: World,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (settings::WIDTH as i32, settings::HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump   ↑ shoot   M mute";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        Game { phase: Phase::Title, world: World::new(frame.random(), frame) }
    }

    fn update(&mut self, frame: &Frame) {
        self.world.sounds.clear();
        let space = frame.pressed(Scancode::Space);
        match self.phase {
            Phase::Title if space => self.start(frame),
            Phase::Title => {}
            Phase::Playing => self.play(frame),
            Phase::Over { seconds } if space && seconds >= END_WAIT => {
                // The random numbers carry on from where they were, so this world is a new one.
                self.world = World::new(self.world.random.clone(), frame);
                self.start(frame);
            }
            Phase::Over { seconds } => {
                self.world.update(frame);
                self.phase = Phase::Over { seconds: seconds + frame.dt };
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.world.draw(screen);
        let score = self.world.score;
        match self.phase {
            Phase::Title => menus::title(screen),
            Phase::Playing => menus::score(screen, score),
            Phase::Over { seconds } => menus::game_over(screen, score, seconds / END_WAIT),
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

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }
}

impl Game {
    fn start(&mut self, frame: &Frame) {
        self.phase = Phase::Playing;
        self.world.sounds.push(assets::START);
        self.play(frame);
    }

    fn play(&mut self, frame: &Frame) {
        self.world.update(frame);
        if self.world.player.hurt || self.world.has_fallen() {
            self.phase = Phase::Over { seconds: 0.0 };
            self.world.sounds.push(assets::LOSE);
        }
    }
}

fn main() {
    common::run::<Game>();
}
