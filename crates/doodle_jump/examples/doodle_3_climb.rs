//! An endless climb: a camera, platforms made within reach, and a score.

use common::{Body, Color, DVec2, Frame, Lesson, Random, Rect, RngExt};
use common::{Scancode, Screen, Setting, Units};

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
    random: Random,
    /// The y of the top of the window. It only ever goes up, which makes it smaller.
    camera: f64,
    score: u32,
}

impl Lesson for Game {
    const TITLE: &str = "Doodle Jump";
    const SIZE: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
    const KEYS: &str = "← → move   Space jump";
    const SETTINGS: &[Setting] = &[GRAVITY, JUMP_SPEED, SPEED];
    const UNITS: Units = Units::PerSecond;

    fn new(frame: &Frame) -> Self {
        let position = DVec2::new((WIDTH - PLAYER_SIZE) / 2.0, HEIGHT - PLAYER_SIZE);
        let (velocity, platforms, random) = (DVec2::ZERO, Vec::new(), frame.random());
        Game { position, velocity, standing: true, platforms, random, camera: 0.0, score: 0 }
    }

    fn update(&mut self, frame: &Frame) {
        if self.has_fallen() {
            return;
        }
        self.move_player(frame);
        self.land();
        self.camera = self.camera.min(self.position.y - HEIGHT / 2.0);
        self.score = self.score.max((HEIGHT - PLAYER_SIZE - self.position.y) as u32);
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
        screen.fill(rect(self.to_screen(self.position), PLAYER_SIZE, PLAYER_SIZE), Color::YELLOW);
        screen.text(&self.score.to_string(), (10, 10), 32, Color::CYAN);
        if self.has_fallen() {
            screen.text_centered("Game over. Press R", (WIDTH as i32 / 2, 380), 40, Color::CYAN);
        }
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x, position.y - self.camera)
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
        // The floor is there until the camera leaves it behind.
        if self.position.y + PLAYER_SIZE >= HEIGHT && self.camera == 0.0 {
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

    fn has_fallen(&self) -> bool {
        self.position.y > self.camera + HEIGHT
    }

    /// Adds platforms above the window, each within a jump of the last, and drops those below.
    fn renew_platforms(&mut self, frame: &Frame) {
        let (jump_speed, gravity) = (frame.get(JUMP_SPEED), frame.get(GRAVITY));
        let height = (jump_speed * jump_speed / (2.0 * gravity)).min(HEIGHT / 3.0);
        // The way up alone lasts this long, which leaves the way down to spare.
        let reach = frame.get(SPEED) * jump_speed / gravity;

        let floor = DVec2::new(self.position.x, HEIGHT);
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
