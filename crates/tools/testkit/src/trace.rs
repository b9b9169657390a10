//! Plays keys into a program, and reads its trace.

use crate::{Folder, run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
}

#[derive(Debug, PartialEq)]
pub struct Trace {
    pub rows: Vec<Row>,
}

impl Trace {
    pub fn parse(text: &str) -> Trace {
        assert!(text.starts_with("frame,x,y,vx,vy"), "not a trace: {text}");
        let row = |(line, frame): (&str, u32)| {
            let cells: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
            assert_eq!(cells[0], f64::from(frame));
            Row { x: cells[1], y: cells[2], vx: cells[3], vy: cells[4] }
        };
        Trace { rows: text.lines().skip(1).zip(1..).map(row).collect() }
    }

    /// Frames count from 1.
    pub fn at(&self, frame: usize) -> Row {
        self.rows[frame - 1]
    }

    pub fn last(&self) -> Row {
        self.at(self.rows.len())
    }

    pub fn least(&self, column: fn(&Row) -> f64) -> f64 {
        self.rows.iter().map(column).fold(f64::INFINITY, f64::min)
    }

    pub fn most(&self, column: fn(&Row) -> f64) -> f64 {
        self.rows.iter().map(column).fold(f64::NEG_INFINITY, f64::max)
    }
}

/// A replay. Each of `keys` is a frame, and all that is held from then on: `(1, "right space")`.
pub fn replay_text(frames: usize, keys: &[(usize, &str)]) -> String {
    let event = |(frame, held): &(usize, &str)| {
        format!(
            "{{ frame = {frame}, keys = {:?} }},\n",
            held.split_whitespace().collect::<Vec<_>>()
        )
    };
    format!("frames = {frames}\nevents = [\n{}]\n", keys.iter().map(event).collect::<String>())
}

pub fn play(program: &str, flags: &str, frames: usize, keys: &[(usize, &str)]) -> Trace {
    play_text(program, flags, &replay_text(frames, keys))
}

pub fn play_text(program: &str, flags: &str, replay: &str) -> Trace {
    let folder = Folder::new();
    folder.write("keys.toml", replay);
    let flags = format!("--headless --replay keys.toml --trace - {flags}");
    Trace::parse(&run(program, &folder, &flags).success().stdout)
}
