//! Ten platforms, anywhere at all. Many of these worlds cannot be climbed.

use common::{Body, Color, DVec2, Frame, Lesson, Rect, RngExt, Scancode, Screen, Setting, Units};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 800.0;
const PLAYER_SIZE: f64 = 40.0;
const PLATFORM_WIDTH: f64 = 80.0;
const PLATFORM_HEIGHT: f64 = 20.0;

const GRAVITY: Setting =
    Setting::new("gravity", 2100.0, 500.0..=5000.0, "px/s²", "The pull downwards");
const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 900.0, 600.0..=1500.0, "px/s", "The speed at take-off");
const SPEED: Setting = Setting::new("speed", 360.0, 100.0..=800.0, "px/s", "The speed sideways");

#[derive(Clone)]
struct Game {
    /// The player's top-left corner.
    position: DVec2,
    velocity: DVec2,
    standing: bool,
    /// The top-left corner of each.
    platforms: Vec<DVec2>,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = &[GRAVITY, JUMP_SPEED, SPEED];
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, HEIGHT - PLAYER_SIZE);
        let mut random = frame.random();
        let mut platforms = Vec::new();
        for _ in 0..10 {
            let x = random.random_range(0.0..WIDTH - PLATFORM_WIDTH);
            let y = random.random_range(0.0..HEIGHT);
            platforms.push(DVec2::new(x, y).floor());
        }
        Game { position, velocity: DVec2::ZERO, standing: true, platforms }
    }

    fn update(&mut self, frame: &Frame) {
        self.move_player(frame);
        self.land();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::BLACK);
        for &platform in &self.platforms {
            screen.fill(rect(platform, PLATFORM_WIDTH, PLATFORM_HEIGHT), Color::WHITE);
        }
        screen.fill(rect(self.position, PLAYER_SIZE, PLAYER_SIZE), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }
}

impl Game {
    fn move_player(&mut self, frame: &Frame) {
        self.velocity.x = 0.0;
        if frame.held(Scancode::Right) {
            self.velocity.x = frame.get(SPEED);
        } else if frame.held(Scancode::Left) {
            self.velocity.x = -frame.get(SPEED);
        }
        if frame.held(Scancode::Space) && self.standing {
            self.velocity.y = -frame.get(JUMP_SPEED);
        }

        let before = self.velocity;
        self.velocity.y += frame.get(GRAVITY) * frame.dt;
        self.position += (before + self.velocity) / 2.0 * frame.dt;
        // Wrap round when the player's middle crosses a side.
        let half = PLAYER_SIZE / 2.0;
        self.position.x = (self.position.x + half).rem_euclid(WIDTH) - half;
    }

    fn land(&mut self) {
        self.standing = false;
        let hit = self.platforms.iter().find(|&&platform| self.overlaps(platform));
        if let Some(platform) = hit
            && self.velocity.y > 0.0
        {
            self.stand_on(platform.y);
        }
        if self.position.y + PLAYER_SIZE >= HEIGHT {
            self.stand_on(HEIGHT);
        }
    }

    /// Two rectangles overlap when they do so both across and down.
    fn overlaps(&self, platform: DVec2) -> bool {
        let DVec2 { x, y } = self.position;
        let across = x < platform.x + PLATFORM_WIDTH && x + PLAYER_SIZE > platform.x;
        let down = y < platform.y + PLATFORM_HEIGHT && y + PLAYER_SIZE > platform.y;
        across && down
    }

    fn stand_on(&mut self, top: f64) {
        self.position.y = top - PLAYER_SIZE;
        self.velocity.y = 0.0;
        self.standing = true;
    }
}

fn rect(corner: DVec2, width: f64, height: f64) -> Rect {
    Rect::new(corner.x as i32, corner.y as i32, width as u32, height as u32)
}

fn main() {
    common::run::<Game>();
}
