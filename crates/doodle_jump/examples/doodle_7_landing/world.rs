//! One climb: everything in it, and the order in which things happen on a frame.

use crate::platform::Platform;
use crate::player::Player;
use crate::settings::{GRAVITY, JUMP_SPEED, PLATFORM_HEIGHT, PLATFORM_WIDTH, SPEED, WIDTH};
use crate::settings::{GROUND, HEIGHT, PAPER, PLAYER_SIZE};
use common::{DVec2, Frame, Random, Rect, RngExt, Screen};

#[derive(Clone)]
pub struct World {
    pub player: Player,
    /// From the lowest to the highest.
    pub platforms: Vec<Platform>,
    pub random: Random,
    /// The y of the top of the window. It only ever goes up, which makes it smaller.
    pub camera: f64,
    /// The greatest height reached, in pixels.
    pub score: u32,
}

impl World {
    pub fn new(random: Random) -> Self {
        let ground = Platform::ground();
        World {
            player: Player::new(),
            platforms: vec![ground],
            random,
            camera: ground.area.bottom() - HEIGHT,
            score: 0,
        }
    }

    pub fn update(&mut self, frame: &Frame) {
        if self.has_fallen() {
            return;
        }
        self.player.update(frame);
        self.collide();
        self.climb();
        self.player.wrap();
        self.renew_platforms(frame);
    }

    pub fn has_fallen(&self) -> bool {
        self.player.position.y > self.camera + HEIGHT + PLAYER_SIZE
    }

    fn collide(&mut self) {
        // Highest first. A landing cuts the move short, so the platforms below are not reached.
        for platform in self.platforms.iter().rev() {
            if self.player.came_down_on(platform.area) {
                platform.catch(&mut self.player);
            }
        }
    }

    fn climb(&mut self) {
        self.camera = self.camera.min(self.player.position.y - HEIGHT / 2.0);
        let height = (GROUND - self.player.area().bottom()) as u32;
        self.score = self.score.max(height);
    }

    /// Adds platforms above the window, each within a jump of the last, and drops those below.
    fn renew_platforms(&mut self, frame: &Frame) {
        let (jump_speed, gravity) = (frame.get(JUMP_SPEED), frame.get(GRAVITY));
        let height = (jump_speed * jump_speed / (2.0 * gravity)).min(HEIGHT / 3.0);
        // The way up alone lasts this long, which leaves the way down to spare.
        let reach = frame.get(SPEED) * jump_speed / gravity;

        let highest = self.platforms[self.platforms.len() - 1].area;
        // The first step is taken from where the player stands.
        let x = if highest.y == GROUND { self.player.position.x } else { highest.x };
        let mut last = DVec2::new(x, highest.y);
        while last.y > self.camera - PLATFORM_HEIGHT {
            last.x += reach * self.random.random_range(-1.0..1.0);
            last.x = last.x.clamp(0.0, WIDTH - PLATFORM_WIDTH);
            last.y -= height * self.random.random_range(0.4..0.8);
            self.platforms.push(Platform::new(last.x, last.y.floor()));
        }
        self.platforms.retain(|platform| platform.area.y < self.camera + HEIGHT);
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.clear(PAPER);
        for platform in &self.platforms {
            platform.draw(screen, self.camera);
        }
        self.player.draw(screen, self.camera);
    }

    /// The areas that collide, for the lab to outline.
    pub fn boxes(&self) -> Vec<Rect> {
        let mut areas = vec![self.player.area()];
        areas.extend(self.platforms.iter().map(|platform| platform.area));
        areas.iter().map(|area| area.on_screen(self.camera)).collect()
    }
}
