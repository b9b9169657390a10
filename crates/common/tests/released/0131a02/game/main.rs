//! A game that uses everything that `common` exported at commit 0131a02.

use common::{
    Body, Color, DVec2, Frame, Image, Lesson, Random, Rect, RngExt, Scancode, Screen, Setting,
    Simulation, Sound, Units,
};

const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png"));
const JUMP: Sound = Sound::wav(include_bytes!("../../../assets/jump.wav"));

const GRAVITY: Setting = Setting::new("gravity", 900.0, 0.0..=2000.0, "px/s²", "The pull");
const COINS: Setting = Setting::whole("coins", 3, 1..=9, "", "How many coins there are");
const WRAPS: Setting = Setting::switch("wraps", true, "Whether the sides join");

#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
    coins: Vec<Rect>,
    random: Random,
    score: u32,
    jumped: bool,
    first_frame: Frame,
}

impl Game {
    fn rect(&self) -> Rect {
        let centre = Lesson::to_screen(self, self.position);
        Rect::from_center((centre.x as i32, centre.y as i32), 32, 32)
    }
}

fn coin(random: &mut Random) -> Rect {
    let height = if random.random_bool(0.5) { 200 } else { 270 };
    Rect::new(random.random_range(0..380), height, 20, 20)
}

impl Lesson for Game {
    const TITLE: &'static str = "Every export";
    const SIZE: (i32, i32) = (400, 300);
    const FPS: f64 = 50.0;
    const KEYS: &'static str = "← → move   Space jump   Shift run   G glide";
    const SETTINGS: &'static [Setting] = &[GRAVITY, COINS, WRAPS];
    const UNITS: Units = Units::PerSecond;
    const CLOCK: bool = true;
    const CLICK_CLOSES: bool = false;

    fn new(frame: &Frame) -> Self {
        let mut random = frame.random();
        let coins = (0..frame.get(COINS) as u32).map(|_| coin(&mut random)).collect();
        let (position, velocity) = (DVec2::new(200.0, 100.0), DVec2::ZERO);
        Game { position, velocity, coins, random, score: 0, jumped: false, first_frame: frame.clone() }
    }

    fn update(&mut self, frame: &Frame) {
        let speed = if frame.held(Scancode::LShift) { 300.0 } else { 150.0 };
        let direction = f64::from(frame.held(Scancode::Right)) - f64::from(frame.held(Scancode::Left));
        self.velocity.x = speed * direction;
        self.jumped = frame.pressed(Scancode::Space);
        if self.jumped {
            self.velocity.y = 400.0;
        }
        if !frame.held(Scancode::G) {
            self.velocity.y -= frame.get(GRAVITY) * frame.dt;
        }
        self.position += self.velocity * frame.dt;
        if self.position.y < 16.0 {
            (self.position.y, self.velocity.y) = (16.0, 0.0);
        }
        if frame.is_on(WRAPS) {
            self.position.x = self.position.x.rem_euclid(400.0);
        }
        let body = self.rect();
        for place in &mut self.coins {
            if place.has_intersection(body) {
                *place = coin(&mut self.random);
                self.score += self.first_frame.get(COINS) as u32;
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::RGB(10, 20, 60));
        for &place in &self.coins {
            screen.fill(place, Color::YELLOW);
        }
        screen.fill(Rect::new(0, 0, 400, 30), Color::RGBA(255, 255, 255, 60));
        if self.velocity.x < 0.0 {
            screen.image_mirrored(BALL, self.rect());
        } else {
            screen.image(BALL, self.rect());
        }
        screen.text(&self.score.to_string(), (4, 4), 20, Color::WHITE);
        screen.text_centered(&screen.high_score().to_string(), (200, 4), 20, Color::WHITE);
        if screen.high_score() == 1234 {
            screen.fill(Rect::new(380, 5, 10, 10), Color::GREEN);
        }
    }

    fn body(&self) -> Body {
        if self.is_over() { Body::at(self.position) } else { Body::new(self.position, self.velocity) }
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x, 300.0 - position.y)
    }

    fn boxes(&self) -> Vec<Rect> {
        vec![self.rect()]
    }

    fn sounds(&self) -> Vec<Sound> {
        if self.jumped { vec![JUMP] } else { Vec::new() }
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }

    fn is_over(&self) -> bool {
        self.score >= 12
    }
}

fn is_plain_data<T: Copy + std::fmt::Debug + Send + Sync>(_: T) {}

fn can_be_sent<T: Clone + Send>(_: &T) {}

fn main() {
    is_plain_data((BALL, JUMP, GRAVITY, Units::PerFrame, Body::at(DVec2::ZERO)));
    assert!(BALL == Image::png(include_bytes!("../../../assets/ball.png")));
    assert!(JUMP == Sound::wav(include_bytes!("../../../assets/jump.wav")));
    match Game::UNITS {
        Units::PerFrame => unreachable!(),
        Units::PerSecond => {}
    }

    let mut simulation = Simulation::<Game>::new(1, &[("gravity", 500.0)]).clone();
    simulation.step(&[Scancode::Space]);
    can_be_sent(&simulation);
    assert!(simulation.frame().held(Scancode::Space) && simulation.game.velocity.y == 390.0);

    common::run::<Game>();
}
