//! Makes the world, just above the window, so that there is always a way up.

use crate::item::{self, Item};
use crate::monster::{MONSTER_HEIGHT, MONSTER_WIDTH, Monster};
use crate::patrol::Patrol;
use crate::platform::{Kind, Platform};
use crate::player::Player;
use crate::settings::{JUMP_SPEED, PLATFORM_WIDTH, PLAYER_SIZE, WIDTH};
use crate::world::World;
use common::{DVec2, Frame, RngExt};

/// However high the jump, several platforms stay in sight.
const TALLEST_GAP: f64 = 210.0;
/// The share of a perfect jump's reach that a player may be asked for.
const EFFORT: f64 = 0.85;
/// The greatest x of a platform.
const RIGHTMOST: f64 = WIDTH - PLATFORM_WIDTH;
/// How far a moving platform goes to each side.
const SWING: f64 = 70.0;
/// In pixels per second.
const PACE: f64 = 55.0;
const MOVING_CHANCE: f64 = 0.12;
const BREAKING_CHANCE: f64 = 0.2;
const MONSTER_CHANCE: f64 = 0.2;
const SPRING_CHANCE: f64 = 0.08;
const JETPACK_CHANCE: f64 = 0.015;

/// Jumps from a standstill with Right held, under the settings as they are now. Gives how far
/// across (x) and how far up (y) the player is on each frame.
pub fn practice_jump(frame: &Frame) -> Vec<DVec2> {
    let mut player = Player::new();
    let start = player.position;
    let mut path = Vec::new();
    player.launch(frame.get(JUMP_SPEED));
    while player.position.y <= start.y {
        path.push(DVec2::new(player.position.x - start.x, start.y - player.position.y));
        player.fly(1.0, frame);
    }
    path
}

impl World {
    pub fn build(&mut self, frame: &Frame) {
        while let Some(&last) = self.platforms.last()
            && last.area.y > self.camera - 2.0 * PLAYER_SIZE
        {
            let jump = practice_jump(frame);
            let height = jump.iter().map(|point| point.y).fold(0.0, f64::max);
            let next = self.next_platform(last, &jump, height);
            // Each gap has room for one surprise.
            if !self.add_monster(last, next) {
                self.add_breaking(last, next);
            }
            self.add_item(next);
            self.platforms.push(next);
        }
    }

    fn next_platform(&mut self, last: Platform, jump: &[DVec2], height: f64) -> Platform {
        let gap = height.min(TALLEST_GAP) * self.random.random_range(0.35..0.65);
        let y = last.area.y - gap.floor();
        if last.kind == Kind::Ground {
            return Platform::new(Kind::Fixed, RIGHTMOST / 2.0, y);
        }

        // How far across the jump has gone when it comes down to that height.
        let reach = jump.iter().rfind(|point| point.y >= gap).map_or(0.0, |point| point.x);
        let (left, right) = (last.area.x - EFFORT * reach, last.area.x + EFFORT * reach);
        let x = self.random.random_range(left.max(0.0)..=right.min(RIGHTMOST));

        // Two moving platforms in a row could keep in step, and never come close enough.
        if self.random.random_bool(MOVING_CHANCE) && last.kind != Kind::Moving {
            let (from, to) = ((x - SWING).max(0.0), (x + SWING).min(RIGHTMOST));
            let patrol = Patrol { from, to, velocity: PACE };
            return Platform { patrol, ..Platform::new(Kind::Moving, x, y) };
        }
        Platform::new(Kind::Fixed, x, y)
    }

    /// Puts a monster in a gap, if there is room for one. Says whether it did.
    fn add_monster(&mut self, last: Platform, next: Platform) -> bool {
        // Under the next platform, and over the head of a player who stands on the last.
        let y = next.area.y + 4.0;
        let fits = y + MONSTER_HEIGHT < last.area.y - PLAYER_SIZE;
        if !(self.random.random_bool(MONSTER_CHANCE) && fits) {
            return false;
        }

        let (from, to) = (0.0, WIDTH - MONSTER_WIDTH);
        self.monsters.push(Monster::new(y, Patrol { from, to, velocity: PACE }));
        true
    }

    /// A breaking platform is only ever an extra, half-way between two solid ones.
    fn add_breaking(&mut self, last: Platform, next: Platform) {
        let y = ((last.area.y + next.area.y) / 2.0).floor();
        let x = self.random.random_range(0.0..RIGHTMOST);
        if self.random.random_bool(BREAKING_CHANCE) && y - next.area.y >= PLAYER_SIZE {
            self.platforms.push(Platform::new(Kind::Breaking, x, y));
        }
    }

    fn add_item(&mut self, platform: Platform) {
        let luck = self.random.random_range(0.0..1.0);
        let kind = if luck < JETPACK_CHANCE { item::Kind::Jetpack } else { item::Kind::Spring };
        // The first screen is left plain, to learn on.
        let is_suitable = platform.kind == Kind::Fixed && platform.area.y < 0.0;
        if is_suitable && luck < JETPACK_CHANCE + SPRING_CHANCE {
            self.items.push(Item::on(platform.area, kind));
        }
    }
}
