//! What is drawn in front of the world: the title, the score and the end.

use crate::assets;
use crate::settings::{GROUND, HEIGHT, WIDTH};
use crate::stage;
use common::{Color, Rect, Screen};

const MIDDLE: i32 = WIDTH as i32 / 2;
const INK: Color = Color::RGB(43, 36, 64);
const ORANGE: Color = Color::RGB(214, 72, 28);

pub fn title(screen: &mut Screen) {
    screen.image(assets::CARD, Rect::new(20, 40, 440, 520));
    screen.image(assets::TITLE, Rect::new(60, 96, 360, 171));
    let lines = ["← → or A D to steer", "Hold Space to keep jumping", "↑ or W to shoot"];
    for (row, line) in lines.iter().enumerate() {
        screen.text_centered(line, (MIDDLE, 290 + 34 * row as i32), 25, INK);
    }
    screen.text_centered("Press Space", (MIDDLE, 410), 42, ORANGE);
    if screen.high_score() > 0 {
        screen.text_centered(&format!("Best {}", screen.high_score()), (MIDDLE, 468), 28, INK);
    }
}

pub fn score(screen: &mut Screen, score: u32) {
    let name = stage::at(GROUND - score as f64).name;
    screen.fill(Rect::new(0, 0, WIDTH as u32, 44), Color { a: 215, ..INK });
    screen.text(&score.to_string(), (12, 5), 34, Color::WHITE);
    screen.text_centered(name, (WIDTH as i32 - 84, 10), 24, Color::WHITE);
}

/// The card slides up from below as `arrival` goes from 0 to 1, slowing as it comes.
pub fn game_over(screen: &mut Screen, score: u32, arrival: f64) {
    let top = 200 + (HEIGHT * (1.0 - arrival.min(1.0)).powi(2)) as i32;
    let best = match screen.high_score() {
        0 => stage::at(GROUND - score as f64).name.to_string(),
        best if best == score => "Your best yet!".to_string(),
        best => format!("Best {best}"),
    };
    screen.image(assets::CARD, Rect::new(30, top, 420, 340));
    screen.image(assets::GAME_OVER, Rect::new(60, top + 50, 360, 90));
    screen.text_centered(&format!("Height {score}"), (MIDDLE, top + 150), 42, INK);
    screen.text_centered(&best, (MIDDLE, top + 200), 28, INK);
    screen.text_centered("Space to climb again", (MIDDLE, top + 252), 30, ORANGE);
}
