//! A game that uses everything that commit 0b3ea0b added to `common`.

use common::*;

const BALL: Image = Image::png(include_bytes!("../../../assets/ball.png"));
const HALF: Image = BALL.part(0, 0, 32, 64).flipped_x().flipped_y().faded(0.5).pixelated();
const TUNE: Sound = Sound::wav(include_bytes!("../../../assets/stage.wav"));
const SPEED: Setting = Setting::new("speed", 120.0, 0.0..=500.0, "px/s", "How fast it follows");

#[derive(Clone)]
struct Game {
    position: DVec2,
    velocity: DVec2,
    clicks: u32,
}

impl Lesson for Game {
    const SETTINGS: &[Setting] = &[SPEED];
    const UNITS: Units = Units::PerSecond;

    fn new(_frame: &Frame) -> Self {
        Game { position: DVec2::new(320.0, 240.0), velocity: DVec2::ZERO, clicks: 0 }
    }

    fn update(&mut self, frame: &Frame) {
        let heading = angles::of(frame.mouse() - self.position);
        self.velocity = angles::direction(heading) * frame.get(SPEED);
        if frame.mouse_held(MouseButton::Right) {
            let turn = angles::asin(angles::sin(heading)) + angles::acos(angles::cos(heading));
            self.velocity = angles::turned(self.velocity, angles::atan2(angles::tan(turn), 2.0));
        }
        if frame.mouse_pressed(MouseButton::Left) || frame.mouse_pressed(MouseButton::Middle) {
            self.clicks += 1;
        }
        self.position += self.velocity * frame.dt;
    }

    fn draw(&self, screen: &mut Screen) {
        let (here, ahead) = (self.position, self.position + self.velocity);
        screen.clear(Color::BLACK);
        screen.circle_at(here, 20.0, Color::RED);
        screen.ring_at(here, 30.0, 2.0, Color::WHITE);
        screen.line_between(here, ahead, 1.0, Color::GREEN);
        screen.line_through(&[DVec2::ZERO, here, ahead], 1.0, Color::GRAY);
        screen.polygon_of(&[DVec2::ZERO, here, ahead], Color::RGBA(0, 0, 255, 60));
        screen.outline_of(&[DVec2::ZERO, here, ahead], 1.0, Color::BLUE);
        screen.image_at(HALF, here, DVec2::new(16.0, 32.0), angles::of(self.velocity));
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    fn background_music(&self) -> Option<Sound> {
        Some(TUNE)
    }

    fn score(&self) -> Option<u32> {
        Some(self.clicks)
    }
}

fn main() {
    for button in [MouseButton::Left, MouseButton::Middle, MouseButton::Right] {
        let is_counted = match button {
            MouseButton::Left | MouseButton::Middle => true,
            MouseButton::Right => false,
        };
        let mut simulation = Simulation::<Game>::new(1, &[]);
        simulation.step_with_mouse(&[], DVec2::new(10.0, 20.0), &[button]);
        assert_eq!(simulation.game.clicks, u32::from(is_counted));
    }

    run::<Game>();
}
