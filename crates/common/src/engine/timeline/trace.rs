//! A trace: one CSV row for each update.

use super::playback::Playback;
use super::replay::Replay;
use super::values::{Reading, Watched, Watcher};
use crate::DVec2;
use crate::engine::keyboard::UsageLog;
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::Crash;
use crate::engine::runtime::output::silently;
use std::fmt::Write;

/// Switching the output off and on for every row would take longer than playing.
const ROWS_AT_A_TIME: u64 = 1000;

pub struct Tracer(Watcher);

impl Tracer {
    /// `start` is the game before its first update.
    pub fn new(start: &Playback) -> Result<Tracer, Crash> {
        Watcher::new(start).map(Tracer)
    }

    pub fn header(&self) -> String {
        let names = self.0.values.iter().flat_map(Watched::columns);
        names.fold("frame,x,y,vx,vy".to_string(), |line, name| line + "," + &name) + "\n"
    }

    /// Call it after each update.
    pub fn row(&mut self, now: &Playback) -> Result<String, Crash> {
        self.0.follow(now)?;
        let mut row = now.number().to_string();
        add_body(&mut row, now.sample.position, now.traced_velocity);
        for value in &self.0.values {
            match value.reading {
                Reading::Body(sample, velocity) => add_body(&mut row, sample.position, velocity),
                _ => add_value(&mut row, value),
            }
        }
        Ok(row + "\n")
    }
}

pub(super) fn add_number(row: &mut String, number: f64) {
    // Adding zero turns -0 into 0.
    write!(row, ",{}", number + 0.0).ok();
}

pub(super) fn add_body(row: &mut String, position: DVec2, velocity: DVec2) {
    [position.x, position.y, velocity.x, velocity.y].into_iter().for_each(|it| add_number(row, it));
}

pub(super) fn add_value(row: &mut String, value: &Watched) {
    match &value.reading {
        Reading::Missing => *row += &",".repeat(value.columns().len()),
        Reading::Number(number) => add_number(row, *number),
        Reading::Text(text) => *row += &format!(",{}", support::csv::cell(text)),
        Reading::Body(sample, _) => add_body(row, sample.position, sample.velocity),
    }
}

/// Plays a whole replay again, and gives its trace to `write`, some lines at a time. Any
/// warning about its values is left in `usage`.
pub fn play(
    blueprint: &'static Blueprint,
    replay: &Replay,
    usage: &UsageLog,
    write: &mut dyn FnMut(&str),
) -> Result<(), Crash> {
    let mut game = silently(|| Playback::start(blueprint, replay, usage))?;
    let mut tracer = silently(|| Tracer::new(&game))?;
    write(&tracer.header());
    while game.number() < replay.frames {
        let mut rows = String::new();
        let mut frames = game.number()..replay.frames.min(game.number() + ROWS_AT_A_TIME);
        let played = silently(|| {
            frames.try_for_each(|_| {
                game.step(replay)?;
                tracer.row(&game).map(|row| rows += &row)
            })
        });
        write(&rows);
        played?;
    }
    Ok(())
}
