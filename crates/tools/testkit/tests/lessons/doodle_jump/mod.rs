//! The finished game, tested from the inside: its own source is compiled into this test.

/// The game finds its pictures from its own folder.
macro_rules! env {
    ("CARGO_MANIFEST_DIR") => {
        concat!(std::env!("CARGO_MANIFEST_DIR"), "/../../doodle_jump")
    };
}

#[path = "../../../../../doodle_jump/src/main.rs"]
#[expect(dead_code, reason = "the test has its own main")]
pub mod game;
use game::*;

mod climber;
mod drafts;
mod rules;
mod screens;
mod steps;
mod worlds;

use common::{DVec2, Scancode, Simulation};
use platform::{Kind, Platform};

type Sim = Simulation<Game>;

/// A game in play, with only the ground and these platforms in sight.
fn arranged(set: &[(&str, f64)], platforms: &[Platform]) -> Sim {
    let mut sim = Sim::new(0, set);
    let out_of_sight = Platform::new(Kind::Fixed, 0.0, -1e6);
    sim.game.phase = Phase::Playing;
    let world = &mut sim.game.world;
    world.platforms = [&[Platform::ground()], platforms, &[out_of_sight]].concat();
    world.items.clear();
    world.monsters.clear();
    sim
}

/// Puts the player in mid-air, with its feet at `y`.
fn place(sim: &mut Sim, x: f64, y: f64, falling_at: f64) {
    sim.game.world.player.position = DVec2::new(x, y - settings::PLAYER_SIZE);
    sim.game.world.player.launch(-falling_at);
}

fn feet(sim: &Sim) -> f64 {
    sim.game.world.player.area().bottom()
}

/// Plays some frames, and gives all the sounds that they made.
fn hold(sim: &mut Sim, keys: &[Scancode], frames: usize) -> Vec<common::Sound> {
    let step = |_| {
        sim.step(keys);
        sim.game.world.sounds.clone()
    };
    (0..frames).flat_map(step).collect()
}
