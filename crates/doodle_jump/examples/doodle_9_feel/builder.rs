//! Makes the world, just above the window, so that there is always a way up.

use crate::platform::Platform;
use crate::player::Player;
use crate::settings::{GROUND, JUMP_SPEED, PLATFORM_WIDTH, PLAYER_SIZE, WIDTH};
use crate::world::World;
use common::{DVec2, Frame, RngExt};

/// However high the jump, several platforms stay in sight.
const TALLEST_GAP: f64 = 210.0;
/// The share of a perfect jump's reach that a player may be asked for.
const EFFORT: f64 = 0.85;
/// The greatest x of a platform.
const RIGHTMOST: f64 = WIDTH - PLATFORM_WIDTH;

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
            self.platforms.push(next);
        }
    }

    fn next_platform(&mut self, last: Platform, jump: &[DVec2], height: f64) -> Platform {
        let gap = height.min(TALLEST_GAP) * self.random.random_range(0.35..0.65);
        let y = last.area.y - gap.floor();
        if last.area.y == GROUND {
            return Platform::new(RIGHTMOST / 2.0, y);
        }

        // How far across the jump has gone when it comes down to that height.
        let reach = jump.iter().rfind(|point| point.y >= gap).map_or(0.0, |point| point.x);
        let (left, right) = (last.area.x - EFFORT * reach, last.area.x + EFFORT * reach);
        let x = self.random.random_range(left.max(0.0)..=right.min(RIGHTMOST));

        Platform::new(x, y)
    }
}
