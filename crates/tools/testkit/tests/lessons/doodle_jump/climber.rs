//! A test player. It looks at the world and tries moves out, but acts only through the keys.

use super::{Phase, Sim, feet};
use crate::platform::Platform;
use crate::settings::{ACCELERATION, FRICTION, GRAVITY, PLAYER_SIZE, WIDTH};
use common::Scancode::{self, Left, Right, Space};

/// A way to make a jump.
#[derive(Clone, Copy)]
struct Strategy {
    /// Where to land, in pixels right of the platform's middle.
    aim: f64,
    /// How far below the top of the jump the platform may be.
    drop: f64,
    /// At 1 it lets go in time to coast to a stop. Below 1 it arrives faster, and brakes.
    caution: f64,
    wraps: bool,
}

const USUAL: Strategy = Strategy { aim: -12.0, drop: 230.0, caution: 1.0, wraps: false };
const STRATEGIES: [Strategy; 6] = [
    USUAL,
    Strategy { aim: -35.0, drop: 380.0, ..USUAL },
    Strategy { aim: 10.0, drop: 120.0, ..USUAL },
    Strategy { aim: -25.0, caution: 0.5, ..USUAL },
    Strategy { aim: 25.0, caution: 0.5, ..USUAL },
    Strategy { drop: 380.0, wraps: true, ..USUAL },
];

pub struct Climber {
    pub sim: Sim,
    /// The keys of every frame so far.
    pub keys: Vec<Vec<Scancode>>,
}

impl Climber {
    pub fn new(seed: u64, set: &[(&str, f64)]) -> Climber {
        Climber { sim: Sim::new(seed, set), keys: Vec::new() }
    }

    /// Climbs until the score is `height`. Returns false if it finds no way up.
    pub fn climb_to(&mut self, height: u32) -> bool {
        while self.sim.game.world.score < height {
            let mut plans =
                (0..40).flat_map(|wait| STRATEGIES.map(|strategy| (wait as f64 / 8.0, strategy)));
            let Some(hop) = plans.find_map(|(wait, strategy)| self.hop(wait, strategy)) else {
                return false;
            };
            self.sim = hop.sim;
            self.keys.extend(hop.keys);
        }
        true
    }

    /// Waits, jumps and steers. Gives the outcome if that ends higher than it began.
    fn hop(&self, wait: f64, strategy: Strategy) -> Option<Climber> {
        let mut hop = Climber { sim: self.sim.clone(), keys: Vec::new() };
        let (start, dt) = (feet(&self.sim), self.sim.frame().dt);
        let mut target = start - 1.0;
        for _ in 0..(wait / dt) as usize {
            hop.step(start, strategy, false);
        }
        hop.step(target, strategy, true);
        for _ in 0..(20.0 / dt) as usize {
            let world = &hop.sim.game.world;
            if hop.sim.game.phase != Phase::Playing {
                return None;
            }
            if world.player.velocity.y == 0.0
                && hop.platform_above(feet(&hop.sim))?.area.y == feet(&hop.sim)
            {
                if feet(&hop.sim) < start {
                    return Some(hop);
                }
                // With `auto_bounce`, the press may have come in mid-air.
                target = start - 1.0;
            }
            // A spring, a jetpack or a tall jump passes many platforms.
            let speed = world.player.velocity.y.min(0.0);
            let rise = speed * speed / (2.0 * hop.sim.frame().get(GRAVITY));
            target = target.min(feet(&hop.sim) - rise + strategy.drop);
            hop.step(target, strategy, false);
        }
        None
    }

    /// The lowest solid platform that is not below `y`.
    fn platform_above(&self, y: f64) -> Option<Platform> {
        let mut platforms = self.sim.game.world.platforms.iter();
        platforms.find(|platform| platform.is_solid() && platform.area.y <= y).copied()
    }

    fn step(&mut self, target: f64, strategy: Strategy, jump: bool) {
        let (player, frame) = (&self.sim.game.world.player, self.sim.frame());
        let coast = strategy.caution * player.velocity.x / frame.get(FRICTION);
        let stops_at = player.position.x + PLAYER_SIZE / 2.0 + coast;
        let middle = |platform: Platform| platform.area.x + platform.area.width / 2.0;
        let off = self
            .platform_above(target)
            .map_or(0.0, |platform| middle(platform) + strategy.aim - stops_at);
        let off =
            if strategy.wraps { (off + WIDTH / 2.0).rem_euclid(WIDTH) - WIDTH / 2.0 } else { off };
        // One frame of a key moves the stopping place on by this much.
        let nudge = frame.get(ACCELERATION) * frame.dt / frame.get(FRICTION);
        let mut keys = Vec::from_iter(jump.then_some(Space));
        keys.extend((off.abs() > nudge * 0.6).then_some(if off > 0.0 { Right } else { Left }));
        self.sim.step(&keys);
        self.keys.push(keys);
    }

    pub fn replay_text(&self, seed: u64) -> String {
        let names =
            |keys: &Vec<Scancode>| keys.iter().map(|key| key.name().to_lowercase() + " ").collect();
        let held: Vec<String> = self.keys.iter().map(names).collect();
        let changes = (0..held.len()).filter(|&n| n == 0 || held[n] != held[n - 1]);
        let keys: Vec<_> = changes.map(|n| (n + 1, held[n].as_str())).collect();
        format!("seed = {seed}\n{}", testkit::replay_text(held.len(), &keys))
    }
}
