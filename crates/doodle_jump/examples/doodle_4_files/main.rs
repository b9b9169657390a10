//! The same game in three files: the player and the settings move out.

pub mod player;
pub mod settings;

use common::{Body, Color, DVec2, Frame, Lesson, Random, Rect, RngExt};
use common::{Screen, Setting, Units};
use player::Player;
use settings::{GRAVITY, HEIGHT, JUMP_SPEED, PLATFORM_HEIGHT, PLATFORM_WIDTH};
use settings::{PLAYER_SIZE, SPEED, WIDTH};

#[derive(Clone)]
struct Game {
    player: Player,
    /// The top-left corner of each.
    platforms: Vec<DVec2>,
    random: Random,
    /// The y of the top of the window. It only ever goes up, which makes it smaller.
    camera: f64,
    score: u32,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = settings::ALL;
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        let (player, platforms, random) = (Player::new(), Vec::new(), frame.random());
        Game { player, platforms, random, camera: 0.0, score: 0 }
    }

    fn update(&mut self, frame: &Frame) {
        if self.has_fallen() {
            return;
        }
        self.player.update(frame);
        self.land();
        self.camera = self.camera.min(self.player.position.y - HEIGHT / 2.0);
        self.score = self.score.max((HEIGHT - PLAYER_SIZE - self.player.position.y) as u32);
        self.renew_platforms(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        for &platform in &self.platforms {
            screen.fill(
                rect(self.to_screen(platform), PLATFORM_WIDTH, PLATFORM_HEIGHT),
                Color::WHITE,
            );
        }
        screen.fill(
            rect(self.to_screen(self.player.position), PLAYER_SIZE, PLAYER_SIZE),
            Color::YELLOW,
        );
        screen.text(&self.score.to_string(), (10, 10), 32, Color::CYAN);
        if self.has_fallen() {
            screen.text_centered("Game over. Press R", (WIDTH as i32 / 2, 380), 40, Color::CYAN);
        }
    }

    fn body(&self) -> Body {
        Body::new(self.player.position, self.player.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x, position.y - self.camera)
    }
}

impl Game {
    fn land(&mut self) {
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

    fn has_fallen(&self) -> bool {
        self.player.position.y > self.camera + HEIGHT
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
}

fn rect(corner: DVec2, width: f64, height: f64) -> Rect {
    Rect::new(corner.x as i32, corner.y as i32, width as u32, height as u32)
}

fn main() {
    common::run::<Game>();
}
