//! A trace: one CSV row for each update.

use super::playback::Playback;
use super::replay::Replay;
use crate::engine::keyboard::UsageLog;
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::Crash;
use crate::engine::runtime::output::silently;

/// Switching the output off and on for every row would take longer than playing.
const ROWS_AT_A_TIME: u64 = 1000;

/// The columns are decided by the game as it starts.
#[derive(Clone, Copy)]
pub struct Columns {
    has_score: bool,
}

impl Columns {
    pub fn of(start: &Playback) -> Columns {
        Columns { has_score: start.game.score().is_some() }
    }

    pub fn header(self) -> &'static str {
        if self.has_score { "frame,x,y,vx,vy,score\n" } else { "frame,x,y,vx,vy\n" }
    }

    pub fn row(self, now: &Playback) -> String {
        let (position, velocity) = (now.sample.position, now.traced_velocity);
        // Adding zero turns -0 into 0.
        let [x, y, vx, vy] = [position.x, position.y, velocity.x, velocity.y].map(|n| n + 0.0);
        let frame = now.number();
        if self.has_score {
            format!("{frame},{x},{y},{vx},{vy},{}\n", now.game.score().unwrap_or(0))
        } else {
            format!("{frame},{x},{y},{vx},{vy}\n")
        }
    }
}

/// Plays a whole replay again, and gives its trace to `write`, some lines at a time.
pub fn play(
    blueprint: &'static Blueprint,
    replay: &Replay,
    write: &mut dyn FnMut(&str),
) -> Result<(), Crash> {
    let mut game = silently(|| Playback::start(blueprint, replay, &UsageLog::default()))?;
    let columns = Columns::of(&game);
    write(columns.header());
    while game.number() < replay.frames {
        let mut rows = String::new();
        let mut frames = game.number()..replay.frames.min(game.number() + ROWS_AT_A_TIME);
        let played = silently(|| {
            frames.try_for_each(|_| game.step(replay).map(|()| rows += &columns.row(&game)))
        });
        write(&rows);
        played?;
    }
    Ok(())
}
