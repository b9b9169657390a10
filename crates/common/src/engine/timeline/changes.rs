//! Finds the frames on which a named value changes.

use super::history::Timeline;
use super::playback::Playback;
use crate::engine::runtime::crash::quietly;

impl Timeline {
    /// The first frame after this one on which the value at `index` differs from the frame before.
    pub fn next_change(&self, index: usize) -> Option<u64> {
        self.change_in(index, self.now(), u64::MAX, true)
    }

    /// The last such frame before this one. It looks back a snapshot at a time.
    pub fn previous_change(&self, index: usize) -> Option<u64> {
        let (mut found, mut last) = (None, self.frame().saturating_sub(1));
        while found.is_none() && last > 0 {
            let start = self.snapshot_before(last - 1);
            found = self.change_in(index, start, last, false);
            last = start.number();
        }
        found
    }

    /// The first or the last change from `start` to frame `end`. A panic only ends the search.
    fn change_in(&self, index: usize, start: &Playback, end: u64, first: bool) -> Option<u64> {
        let (mut game, replay, mut found) = (start.clone(), self.replay(), None);
        quietly(|| {
            let mut watcher = self.watch(&game).ok()?;
            while game.number() < end.min(replay.frames) && !(first && found.is_some()) {
                let before = watcher.values.get(index)?.reading.clone();
                game.step(&replay).and_then(|()| watcher.follow(&game)).ok()?;
                if !watcher.values[index].reading.is_like(&before, 0.0) {
                    found = Some(game.number());
                }
            }
            Some(())
        });
        found
    }
}
