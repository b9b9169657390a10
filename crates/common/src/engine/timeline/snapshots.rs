//! Copies of the game at even spaces, from which any frame is soon reached.

use super::playback::Playback;

/// With more than this, every other snapshot is dropped and they are taken half as often.
const MOST_SNAPSHOTS: usize = 2048;
const FIRST_SPACING: u64 = 16;

pub struct Snapshots {
    /// The game at frames 0, `spacing`, 2 × `spacing` and so on.
    games: Vec<Playback>,
    spacing: u64,
}

impl Snapshots {
    pub fn new(start: Playback) -> Snapshots {
        Snapshots { games: vec![start], spacing: FIRST_SPACING }
    }

    /// The nearest place from which `frame` can be reached.
    pub fn before(&self, frame: u64) -> &Playback {
        &self.games[((frame / self.spacing) as usize).min(self.games.len() - 1)]
    }

    pub fn after(&self, frame: u64) -> Option<&Playback> {
        self.games.get((frame / self.spacing) as usize + 1)
    }

    /// The frame of the first snapshot that has not been taken.
    pub fn next_wanted(&self) -> u64 {
        self.games.len() as u64 * self.spacing
    }

    /// Keeps a copy of `game`, if it is the one that is wanted.
    pub fn offer(&mut self, game: &Playback) {
        if game.number() == self.next_wanted() {
            self.games.push(game.clone());
        }
        if self.games.len() > MOST_SNAPSHOTS {
            self.spacing *= 2;
            self.games.retain(|game| game.number() % self.spacing == 0);
        }
    }

    pub fn forget_after(&mut self, frame: u64) {
        self.games.truncate((frame / self.spacing) as usize + 1);
    }
}
