//! Copies of the game at even spaces, from which any frame is soon reached.

use super::playback::Playback;
use crate::engine::runtime::heap;

/// With more than either of these, every other snapshot is dropped and they are taken half as often.
const MOST_SNAPSHOTS: usize = 2048;
const MOST_BYTES: usize = 240_000_000;
/// For a run that nobody can rewind. It is enough for a small game to be checked for repeating.
const FEW_BYTES: usize = 2_000_000;
const FIRST_SPACING: u64 = 16;

pub struct Snapshots {
    /// The game at frames 0, `spacing`, 2 × `spacing` and so on.
    games: Vec<Snapshot>,
    spacing: u64,
    most_bytes: usize,
    bytes: usize,
}

struct Snapshot {
    game: Playback,
    bytes: usize,
}

impl Snapshots {
    pub fn new(start: Playback) -> Snapshots {
        let games = vec![Snapshot { game: start, bytes: 0 }];
        Snapshots { games, spacing: FIRST_SPACING, most_bytes: MOST_BYTES, bytes: 0 }
    }

    pub fn keep_few(&mut self) {
        self.most_bytes = FEW_BYTES;
    }

    /// The nearest place from which `frame` can be reached.
    pub fn before(&self, frame: u64) -> &Playback {
        &self.games[((frame / self.spacing) as usize).min(self.games.len() - 1)].game
    }

    pub fn after(&self, frame: u64) -> Option<&Playback> {
        self.games.get((frame / self.spacing) as usize + 1).map(|it| &it.game)
    }

    /// The frame of the first snapshot that has not been taken.
    pub fn next_wanted(&self) -> u64 {
        self.games.len() as u64 * self.spacing
    }

    /// Keeps a copy of `game`, if it is the one that is wanted.
    pub fn offer(&mut self, game: &Playback) {
        if game.number() == self.next_wanted() {
            let (game, bytes) = heap::measured(|| game.clone());
            self.games.push(Snapshot { game, bytes });
            self.bytes += bytes;
        }
        while self.games.len() > MOST_SNAPSHOTS || self.bytes > self.most_bytes {
            self.spacing *= 2;
            self.games.retain(|it| it.game.number() % self.spacing == 0);
            self.count_bytes();
        }
    }

    pub fn forget_after(&mut self, frame: u64) {
        self.games.truncate((frame / self.spacing) as usize + 1);
        self.count_bytes();
    }

    fn count_bytes(&mut self) {
        self.bytes = self.games.iter().map(|it| it.bytes).sum();
    }
}
