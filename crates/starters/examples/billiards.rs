//! Billiards: balls that collide. Momentum is kept, and energy too when the bounce is perfect.

use common::{Body, Color, DVec2, Frame, Lesson, MouseButton, Rect, Screen, Setting, Units};

const RADIUS: f64 = 14.0;
const TABLE_MIN: DVec2 = DVec2::new(40.0, 40.0);
const TABLE_MAX: DVec2 = DVec2::new(760.0, 400.0);
const POCKET_RADIUS: f64 = 28.0;
const WHITE_BALL: Ball = Ball { position: DVec2::new(200.0, 220.0), velocity: DVec2::ZERO };
/// The speed of a shot, in px/s, for each pixel between the ball and the aim.
const POWER: f64 = 2.5;
/// A frame is cut into this many moves, so that a fast ball cannot jump over another.
const MOVES: u32 = 8;

const BOUNCE: Setting =
    Setting::new("bounce", 0.95, 0.0..=1.0, "", "How springy the balls are: 1 is perfect");
const FRICTION: Setting =
    Setting::new("friction", 120.0, 0.0..=500.0, "px/s²", "How quickly a ball slows down");

/// Every ball has a mass of 1.
#[derive(Clone, Copy)]
pub struct Ball {
    pub position: DVec2,
    pub velocity: DVec2,
}

#[derive(Clone)]
pub struct Game {
    /// The white ball is the first.
    pub balls: Vec<Ball>,
    /// Where the player is pressing.
    aim: Option<DVec2>,
}

impl Lesson for Game {
    const TITLE: &str = "Billiards";
    const SIZE: (i32, i32) = (800, 480);
    const KEYS: &str = "Press to aim, let go to shoot. Further is harder";
    const SETTINGS: &[Setting] = &[BOUNCE, FRICTION];
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        let ball = |(x, y)| Ball { position: DVec2::new(x, y), velocity: DVec2::ZERO };
        let mut balls = vec![WHITE_BALL];
        balls.extend([(480.0, 220.0), (506.0, 205.0), (506.0, 235.0)].map(ball));
        balls.extend([(532.0, 190.0), (532.0, 220.0), (532.0, 250.0)].map(ball));
        Game { balls, aim: None }
    }

    fn update(&mut self, frame: &Frame) {
        if frame.mouse_held(MouseButton::Left) {
            self.aim = Some(frame.mouse());
        } else if let Some(aim) = self.aim.take() {
            self.balls[0].velocity = (aim - self.balls[0].position) * POWER;
        }

        for _ in 0..MOVES {
            for ball in &mut self.balls {
                ball.roll(frame.dt / MOVES as f64, frame.get(FRICTION));
            }
            for a in 0..self.balls.len() {
                for b in 0..a {
                    self.collide(a, b, frame.get(BOUNCE));
                }
            }
        }

        if self.balls[0].is_in_a_pocket() {
            self.balls[0] = WHITE_BALL;
        }
        self.balls.retain(|ball| !ball.is_in_a_pocket());
        if self.balls.len() == 1 {
            *self = Game::new(frame);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::RGB(84, 52, 32));
        screen.fill(Rect::new(40, 40, 720, 360), Color::RGB(20, 110, 70));
        for pocket in pockets() {
            screen.circle_at(pocket, POCKET_RADIUS, Color::BLACK);
        }
        if let Some(aim) = self.aim {
            screen.line_between(self.balls[0].position, aim, 3.0, Color::RGBA(255, 255, 255, 120));
        }
        for (number, ball) in self.balls.iter().enumerate() {
            let color = if number == 0 { Color::WHITE } else { Color::RGB(240, 170, 30) };
            screen.circle_at(ball.position, RADIUS, color);
        }

        let momentum: DVec2 = self.balls.iter().map(|ball| ball.velocity).sum();
        let energy: f64 = self.balls.iter().map(|ball| ball.velocity.length_squared() / 2.0).sum();
        screen.text(&format!("Momentum: {momentum:.0}"), (80, 438), 22, Color::WHITE);
        screen.text(&format!("Energy: {energy:.0}"), (500, 438), 22, Color::WHITE);
    }

    /// The centre of mass. No collision between balls can change its velocity.
    fn body(&self) -> Body {
        let mass = self.balls.len() as f64;
        let position = self.balls.iter().map(|ball| ball.position / mass).sum();
        Body::new(position, self.balls.iter().map(|ball| ball.velocity / mass).sum())
    }
}

impl Game {
    fn collide(&mut self, a: usize, b: usize, bounce: f64) {
        let between = self.balls[b].position - self.balls[a].position;
        let direction = between.normalize_or_zero();
        let closing_speed = (self.balls[a].velocity - self.balls[b].velocity).dot(direction);
        if between.length() < 2.0 * RADIUS && closing_speed > 0.0 {
            // What one ball loses, the other gains. That is why momentum is kept.
            let push = direction * closing_speed * (1.0 + bounce) / 2.0;
            self.balls[a].velocity -= push;
            self.balls[b].velocity += push;
        }
    }
}

impl Ball {
    fn roll(&mut self, seconds: f64, friction: f64) {
        self.velocity = self.velocity.move_towards(DVec2::ZERO, friction * seconds);
        self.position += self.velocity * seconds;

        let on_table = self.position.clamp(TABLE_MIN + RADIUS, TABLE_MAX - RADIUS);
        if on_table.x != self.position.x {
            self.velocity.x = -self.velocity.x;
        }
        if on_table.y != self.position.y {
            self.velocity.y = -self.velocity.y;
        }
        self.position = on_table;
    }

    fn is_in_a_pocket(&self) -> bool {
        pockets().iter().any(|pocket| pocket.distance(self.position) < POCKET_RADIUS + RADIUS / 2.0)
    }
}

fn pockets() -> [DVec2; 4] {
    [TABLE_MIN, TABLE_MAX, TABLE_MIN.with_x(TABLE_MAX.x), TABLE_MAX.with_x(TABLE_MIN.x)]
}

fn main() {
    common::run::<Game>();
}
