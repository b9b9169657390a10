//! One of everything that can be drawn, each in its own square of 100 pixels, and music.

use common::{Color, DVec2, Frame, Image, Lesson, Rect, Screen, Sound};

/// Red and green, over blue and white.
const SHEET: Image = Image::png(include_bytes!("../../../../crates/tools/browser_tests/games/sheet.png"));
const NOT_A_PICTURE: Image = Image::png(b"GIF89a");
/// The same as `SHEET`, with EXIF data that says to turn it a quarter clockwise.
const TURNED: Image = Image::png(include_bytes!("../../../../crates/tools/browser_tests/games/turned.png"));
/// IMA ADPCM: a quarter of a second at 8000 Hz, with 200 Hz on the left and 300 Hz on the right.
const MUSIC: Sound = Sound::wav(include_bytes!("../../../../crates/tools/browser_tests/games/tones.wav"));

#[derive(Clone)]
struct Game;

fn square(column: i32) -> Rect {
    Rect::new(100 * column, 300, 100, 100)
}

impl Lesson for Game {
    const SIZE: (i32, i32) = (700, 400);

    fn new(_frame: &Frame) -> Self {
        Game
    }

    fn update(&mut self, _frame: &Frame) {}

    fn draw(&self, screen: &mut Screen) {
        let at = DVec2::new;
        let half_white = Color::RGBA(255, 255, 255, 128);
        screen.circle_at(at(50.0, 250.0), 40.0, Color::RED);
        screen.ring_at(at(150.0, 250.0), 30.0, 10.0, Color::GREEN);
        screen.polygon_of(&[at(200.0, 200.0), at(300.0, 200.0), at(200.0, 300.0)], Color::BLUE);
        let there_and_back = [at(310.0, 250.0), at(390.0, 250.0), at(310.0, 250.0)];
        screen.line_through(&there_and_back, 10.0, half_white);
        let broken = [at(410.0, 250.0), at(430.0, 250.0), DVec2::NAN, at(470.0, 250.0)];
        screen.line_through(&broken, 10.0, Color::RED);
        screen.circle_at(at(550.0, 250.0), -5.0, Color::RED);

        let sharp = SHEET.pixelated();
        screen.image(sharp, square(0));
        screen.image(sharp.flipped_x(), square(1));
        screen.image(sharp.flipped_y().faded(0.5), square(2));
        screen.image_at(sharp, at(350.0, 350.0), at(100.0, 100.0), std::f64::consts::FRAC_PI_2);
        screen.image(SHEET.part(0, 0, 1, 1), square(4));
        screen.image(sharp.part(1, 0, 2, 1), square(5));
        screen.image(TURNED.pixelated(), Rect::new(600, 200, 100, 100));
        screen.image(NOT_A_PICTURE, square(6));
    }

    fn background_music(&self) -> Option<Sound> {
        Some(MUSIC.with_volume(0.25))
    }
}

fn main() {
    common::run::<Game>();
}
