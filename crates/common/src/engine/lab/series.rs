//! All that can be plotted over a stretch of frames: the body, and the named bodies and numbers.

use crate::DVec2;
use crate::engine::timeline::{Kind, Playback, Reading, Sample, Watcher};

/// Each list has one sample for each frame, without gaps.
#[derive(Clone, Default, PartialEq)]
pub struct Series {
    pub body: Vec<Sample>,
    /// By key. A number is a body whose x and y are both that number.
    pub named: Vec<(String, Vec<Sample>)>,
}

impl Series {
    /// Adds the next frame.
    pub fn push(&mut self, game: &Playback, watcher: &Watcher) {
        let plottable = watcher.values.iter().filter(|value| value.kind != Kind::Text);
        if self.body.is_empty() {
            self.named = plottable.clone().map(|value| (value.key.clone(), Vec::new())).collect();
        }
        self.body.push(game.sample);
        let Sample { frame, time, .. } = game.sample;
        let at = |it| Sample { frame, time, position: DVec2::splat(it), ..Sample::default() };
        for ((_, samples), value) in self.named.iter_mut().zip(plottable) {
            samples.push(match value.reading {
                Reading::Body(sample, _) => sample,
                Reading::Number(number) => at(number),
                _ => at(f64::NAN),
            });
        }
    }

    /// The value with this key, or with none, the game's own body.
    pub fn of(&self, key: Option<&str>) -> &[Sample] {
        let Some(key) = key else { return &self.body };
        self.named.iter().find(|(name, _)| name == key).map_or(&[], |(_, samples)| samples)
    }

    pub fn forget_before(&mut self, frame: u64) {
        let count = self.body.partition_point(|sample| sample.frame < frame);
        self.body.drain(..count);
        self.named.iter_mut().for_each(|(_, samples)| drop(samples.drain(..count)));
    }

    /// In the game's own body, or in one of the values with these keys.
    pub fn differs_from(&self, new: &Series, keys: &[String]) -> bool {
        let mut keys = keys.iter().map(|key| Some(key.as_str())).chain([None]);
        keys.any(|key| differ(self.of(key), new.of(key)))
    }
}

/// Whether two paths are in different places, or at different times, on any frame that both have.
pub fn differ(old: &[Sample], new: &[Sample]) -> bool {
    let (Some(old_start), Some(new_start)) = (old.first(), new.first()) else { return false };
    let old = old.iter().skip(new_start.frame.saturating_sub(old_start.frame) as usize);
    let new = new.iter().skip(old_start.frame.saturating_sub(new_start.frame) as usize);
    old.zip(new).any(|(old, new)| (old.time, old.position) != (new.time, new.position))
}
