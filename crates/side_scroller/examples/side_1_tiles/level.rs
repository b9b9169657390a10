use crate::maps::{EMPTY, WALL};
use crate::settings::{HEIGHT, TILE, WIDTH};
use common::{Color, Rect, Screen};

/// The column that an x is in, or the row that a y is in.
pub fn tile_of(pixels: f64) -> i32 {
    (pixels / TILE) as i32
}

#[derive(Clone)]
pub struct Level {
    rows: Vec<Vec<char>>,
}

impl Level {
    pub fn new(map: &str) -> Self {
        let lines = map.trim_start_matches('\u{feff}').trim().lines();
        Level { rows: lines.map(|line| line.trim().chars().collect()).collect() }
    }

    /// Outside the map, every tile is empty.
    pub fn letter(&self, column: i32, row: i32) -> char {
        if column >= 0
            && row >= 0
            && let Some(letters) = self.rows.get(row as usize)
            && let Some(&letter) = letters.get(column as usize)
        {
            return letter;
        }
        EMPTY
    }

    pub fn draw(&self, screen: &mut Screen) {
        for row in 0..tile_of(HEIGHT) {
            for column in 0..tile_of(WIDTH) {
                if self.letter(column, row) == WALL {
                    let (x, y) = (column * TILE as i32, row * TILE as i32);
                    screen.fill(Rect::new(x, y, TILE as u32, TILE as u32), Color::GREEN);
                }
            }
        }
    }
}
