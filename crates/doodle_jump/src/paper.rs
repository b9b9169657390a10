//! The squared paper that the game is drawn on. All of it is worked out from the camera.

use crate::area::Area;
use crate::settings::{GROUND, HEIGHT, WIDTH};
use crate::stage::{self, STAGES};
use common::Screen;

const SQUARE: f64 = 20.0;
const DOODLE_SIZE: f64 = 120.0;
/// There is a doodle on the paper every so many pixels.
const DOODLE_SPACING: f64 = 250.0;

/// Each stage is a sheet of its own, laid over the top of the one before.
pub fn draw(screen: &mut Screen, camera: f64) {
    let lowest = stage::at(camera + HEIGHT);
    screen.clear(lowest.paper);
    for stage in STAGES.iter().filter(|stage| stage.height >= lowest.height) {
        let bottom = (GROUND - stage.height).min(camera + HEIGHT);
        if bottom < camera + 1.0 {
            break;
        }
        let sheet = Area::new(0.0, camera.round(), WIDTH, bottom.round() - camera.round());
        screen.fill(sheet.on_screen(camera), stage.paper);
        for column in 1..(WIDTH / SQUARE) as i32 {
            let line = Area { x: column as f64 * SQUARE, width: 1.0, ..sheet };
            screen.fill(line.on_screen(camera), stage.grid);
        }
        for row in (camera / SQUARE).ceil() as i64..(bottom / SQUARE).ceil() as i64 {
            let line = Area { y: row as f64 * SQUARE, height: 1.0, ..sheet };
            screen.fill(line.on_screen(camera), stage.grid);
        }
    }
    doodles(screen, camera);
}

fn doodles(screen: &mut Screen, camera: f64) {
    let first = ((GROUND - camera - HEIGHT) / DOODLE_SPACING).max(0.0) as usize;
    for number in first..first + 5 {
        let y = GROUND - (number + 1) as f64 * DOODLE_SPACING + 60.0;
        // Steps of 157 go round and round the width without an obvious pattern.
        let x = (20.0 + number as f64 * 157.0) % (WIDTH - DOODLE_SIZE);
        let area = Area::new(x, y, DOODLE_SIZE, DOODLE_SIZE);
        screen.image(stage::at(y).doodles[(number + 2) % 3], area.on_screen(camera));
    }
}

/// Where each stage begins, and the best height. Their words are at opposite sides, and never meet.
pub fn labels(screen: &mut Screen, camera: f64) {
    for stage in &STAGES[1..] {
        mark(screen, camera, stage.height, stage.name, 0.2 * WIDTH);
    }
    if screen.high_score() > 0 {
        mark(screen, camera, screen.high_score() as f64, "Your best", 0.8 * WIDTH);
    }
}

/// A dashed line across the paper, with a label whose middle is at `x`.
fn mark(screen: &mut Screen, camera: f64, height: f64, label: &str, x: f64) {
    let y = GROUND - height;
    if y < camera || y > camera + HEIGHT + 2.0 * SQUARE {
        return;
    }
    let (ink, top) = (stage::at(y).ink, (y - camera.round()) as i32 - 32);
    for dash in 0..(WIDTH / SQUARE) as i32 {
        screen.fill(Area::new(dash as f64 * SQUARE, y - 3.0, 12.0, 3.0).on_screen(camera), ink);
    }
    // An outline in the paper's colour keeps the label clear in front of a platform.
    for (right, down) in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
        screen.text_centered(label, (x as i32 + right, top + down), 26, stage::at(y).paper);
    }
    screen.text_centered(label, (x as i32, top), 26, ink);
}
