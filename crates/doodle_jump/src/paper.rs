//! The squared paper that the game is drawn on. All of it is worked out from the camera.

use crate::area::Area;
use crate::settings::{GROUND, HEIGHT, WIDTH};
use crate::stage::{self, STAGES};
use common::Screen;

const SQUARE: f64 = 20.0;
const DOODLE_SIZE: f64 = 120.0;
/// There is a doodle on the paper every so many pixels.
const DOODLE_SPACING: f64 = 250.0;
const LABEL_HEIGHT: u32 = 26;
/// The x of the middle of a label. There is one at each side, so that the two never meet.
const STAGE_LABEL_X: i32 = 90;
const BEST_LABEL_X: i32 = WIDTH as i32 - 70;

/// All that is behind the platforms.
pub fn draw(screen: &mut Screen, camera: f64) {
    sheets(screen, camera);
    doodles(screen, camera);
    for mark in marks(screen.high_score(), camera) {
        for dash in 0..(WIDTH / SQUARE) as i32 {
            let area = Area::new(dash as f64 * SQUARE, mark.y - 3.0, 12.0, 3.0);
            screen.fill(area.on_screen(camera), stage::at(mark.y).ink);
        }
    }
}

/// The words on the marks. They go in front of the platforms, with an outline to stand out.
pub fn labels(screen: &mut Screen, camera: f64) {
    for Mark { label, x, y } in marks(screen.high_score(), camera) {
        let (stage, top) = (stage::at(y), (y - camera.round()) as i32 - 32);
        for (right, down) in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
            screen.text_centered(label, (x + right, top + down), LABEL_HEIGHT, stage.paper);
        }
        screen.text_centered(label, (x, top), LABEL_HEIGHT, stage.ink);
    }
}

/// Each stage is a sheet of its own, laid over the top of the one before.
fn sheets(screen: &mut Screen, camera: f64) {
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

/// A dashed line across the paper, with a label.
struct Mark {
    label: &'static str,
    x: i32,
    y: f64,
}

/// The marks that are in sight: where a stage begins, and the best height so far.
fn marks(best: u32, camera: f64) -> Vec<Mark> {
    let mut marks = Vec::new();
    for stage in &STAGES[1..] {
        marks.push(Mark { label: stage.name, x: STAGE_LABEL_X, y: GROUND - stage.height });
    }
    if best > 0 {
        marks.push(Mark { label: "Your best", x: BEST_LABEL_X, y: GROUND - best as f64 });
    }
    marks.retain(|mark| mark.y >= camera && mark.y <= camera + HEIGHT + 2.0 * SQUARE);
    marks
}
