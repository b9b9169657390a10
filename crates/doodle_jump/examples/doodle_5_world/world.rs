//! One climb: everything in it, and the order in which things happen on a frame.

use crate::player::Player;
use crate::settings::{GRAVITY, JUMP_SPEED, PLATFORM_HEIGHT, PLATFORM_WIDTH, SPEED, WIDTH};
use crate::settings::{HEIGHT, PLAYER_SIZE};
use common::{Color, DVec2, Frame, Random, Rect, RngExt, Screen};

#[derive(Clone)]
pub struct World {
    pub player: Player,
    /// The top-left corner of each.
    pub platforms: Vec<DVec2>,
    pub random: Random,
    /// The y of the top of the window. It only ever goes up, which makes it smaller.
    pub camera: f64,
    /// The greatest height reached, in pixels.
    pub score: u32,
}

impl World {
    pub fn new(random: Random) -> Self {
        World { player: Player::new(), platforms: Vec::new(), random, camera: 0.0, score: 0 }
    }

    pub fn update(&mut self, frame: &Frame) {
        if self.has_fallen() {
            return;
        }
        self.player.update(frame);
        self.collide();
        self.climb();
        self.renew_platforms(frame);
    }

    pub fn has_fallen(&self) -> bool {
        self.player.position.y > self.camera + HEIGHT
    }

    fn collide(&mut self) {
        let hit = self.platforms.iter().find(|&&platform| self.player.overlaps(platform));
        if let Some(platform) = hit
            && self.player.velocity.y > 0.0
        {
            self.player.land_on(platform.y);
        }
        // The floor is there until the camera leaves it behind.
        if self.player.position.y + PLAYER_SIZE >= HEIGHT && self.camera == 0.0 {
            self.player.land_on(HEIGHT);
        }
    }

    fn climb(&mut self) {
        self.camera = self.camera.min(self.player.position.y - HEIGHT / 2.0);
        let height = (HEIGHT - PLAYER_SIZE - self.player.position.y) as u32;
        self.score = self.score.max(height);
    }

    /// Adds platforms above the window, each within a jump of the last, and drops those below.
    fn renew_platforms(&mut self, frame: &Frame) {
        let (jump_speed, gravity) = (frame.get(JUMP_SPEED), frame.get(GRAVITY));
        let height = (jump_speed * jump_speed / (2.0 * gravity)).min(HEIGHT / 3.0);
        // The way up alone lasts this long, which leaves the way down to spare.
        let reach = frame.get(SPEED) * jump_speed / gravity;

        let floor = DVec2::new(self.player.position.x, HEIGHT);
        let mut last = self.platforms.last().copied().unwrap_or(floor);
        while last.y > self.camera - PLATFORM_HEIGHT {
            last.x += reach * self.random.random_range(-1.0..1.0);
            last.x = last.x.clamp(0.0, WIDTH - PLATFORM_WIDTH);
            last.y -= height * self.random.random_range(0.4..0.8);
            self.platforms.push(last);
        }
        self.platforms.retain(|platform| platform.y < self.camera + HEIGHT);
    }

    pub fn draw(&self, screen: &mut Screen) {
        let camera = DVec2::new(0.0, self.camera);
        for &platform in &self.platforms {
            screen.fill(rect(platform - camera, PLATFORM_WIDTH, PLATFORM_HEIGHT), Color::WHITE);
        }
        screen.fill(rect(self.player.position - camera, PLAYER_SIZE, PLAYER_SIZE), Color::YELLOW);
    }
}

fn rect(corner: DVec2, width: f64, height: f64) -> Rect {
    Rect::new(corner.x as i32, corner.y as i32, width as u32, height as u32)
}
