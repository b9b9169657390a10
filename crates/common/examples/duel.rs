//! A game for `common`'s tests: it is in metres, names its values, and takes a name after Return.

use common::{Body, Color, DVec2, Frame, Image, Lesson, Rect, Scancode, Screen};
use common::{Setting, Units, Value};

const SPEED: Setting = Setting::new("speed", 1.0, 0.0..=4.0, "m/s", "Of the second player");
const MISTAKE: Setting = Setting::whole("mistake", 0, 0..=6, "", "Which one: see `values`");
/// Magenta, and then green.
const SPRITE: Image = Image::png(include_bytes!("duel.png")).color_key(Color::MAGENTA).pixelated();

#[derive(Clone)]
struct Game {
    first: f64,
    second: f64,
    name: String,
    is_typing: bool,
    /// The presses of M, R, P, Esc, Tab and the comma.
    presses: u32,
    mistake: u32,
}

impl Lesson for Game {
    const SETTINGS: &[Setting] = &[SPEED, MISTAKE];
    const UNITS: Units = Units::PerSecond;
    const LENGTH_UNIT: &str = "m";

    fn new(frame: &Frame) -> Self {
        let mistake = frame.get(MISTAKE) as u32;
        Game { first: 0.0, second: 0.0, name: String::new(), is_typing: false, presses: 0, mistake }
    }

    fn update(&mut self, frame: &Frame) {
        self.first += 0.5 * frame.dt;
        self.second += frame.get(SPEED) * frame.dt;
        self.is_typing ^= frame.pressed(Scancode::Return);
        if self.is_typing {
            self.name += frame.typed();
        }
        if !self.name.is_empty() && !self.is_typing {
            use Scancode::{Comma, Escape, M, P, R, Tab};
            self.presses += [M, R, P, Escape, Tab, Comma]
                .map(|it| u32::from(frame.pressed(it)))
                .iter()
                .sum::<u32>();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(if self.is_typing { Color::BLUE } else { Color::BLACK });
        screen.image(SPRITE, Rect::new(0, 0, 100, 50));
        screen.text(&self.name, (120, 10), 30, Color::WHITE);
        for position in [DVec2::new(self.first, 1.0), DVec2::new(self.second, 2.0)] {
            screen.circle_at(self.to_screen(position), 12.0, Color::YELLOW);
        }
    }

    fn body(&self) -> Body {
        Body::new(DVec2::new(self.first, 1.0), DVec2::new(0.5, 0.0))
    }

    fn values(&self) -> Vec<Value> {
        let is_far = self.second > 0.51;
        let mut values = vec![
            Value::number("gap", self.second - self.first, "m"),
            Value::text("state", if is_far { "Far" } else { "Near" }),
            Value::body("second", Body::at(DVec2::new(self.second, 2.0))),
            Value::text("name", &self.name),
            Value::number("presses", self.presses.into(), ""),
        ];
        match self.mistake {
            1 => values.push(Value::number("Gap", 0.0, "")),
            2 => values.push(Value::number("second_x", 0.0, "")),
            3 if is_far => values.push(Value::number(format!("at {}", self.second), 0.0, "")),
            4 => values.extend((0..20).map(|n| Value::number(format!("n{n}"), 0.0, ""))),
            5 if is_far => values = values.into_iter().skip(1).rev().collect(),
            6 => values.push(Value::number("=lost, badly", f64::NAN, "")),
            _ => {}
        }
        values
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(40.0 + position.x * 100.0, 440.0 - position.y * 100.0)
    }
}

fn main() {
    common::run::<Game>();
}
