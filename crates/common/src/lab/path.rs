//! The watched body's path around the current frame, and the path that it had before a change.

use crate::crash::quietly;
use crate::timeline::{Playback, Sample, Timeline};

/// How far ahead the path is drawn.
const SECONDS_AHEAD: f64 = 10.0;

#[derive(Default)]
pub struct Path {
    /// One for each frame, without gaps.
    pub samples: Vec<Sample>,
    /// The future as it was before a setting was changed. It starts at the frame of the change.
    pub old: Vec<Sample>,
    /// The game at the last of `samples`, from where the path can be made longer.
    scout: Option<Playback>,
    is_comparing: bool,
    revision: u64,
    /// The length of the run, if the scout has gone past its end with no key held.
    guessed_after: Option<u64>,
}

impl Path {
    /// Makes the path run from `seconds_behind` ago, through now, and on into the future.
    ///
    /// The part of a replay file that has not been played yet is kept a surprise, until a change
    /// of setting asks what would happen.
    pub fn follow(&mut self, timeline: &Timeline, seconds_behind: f64) {
        let now = timeline.now();
        let first = now.number().saturating_sub((seconds_behind * now.frame.fps()) as u64);
        let last = if self.old.is_empty() { timeline.seen() } else { u64::MAX };

        let frames = timeline.replay().frames;
        let still_true = self.revision == timeline.revision()
            && self.guessed_after.is_none_or(|length| length == frames)
            && self.samples.first().is_some_and(|sample| sample.frame <= first)
            && self.samples.last().is_some_and(|sample| (first..=last).contains(&sample.frame));
        if !still_true {
            let start = timeline.snapshot_before(first);
            (self.samples, self.scout) = (vec![start.sample], Some(start.clone()));
            self.revision = timeline.revision();
        }
        extend(&mut self.samples, &mut self.scout, timeline, last);

        let horizon = now.sample.time + SECONDS_AHEAD + now.frame.dt;
        self.samples.drain(..self.samples.partition_point(|sample| sample.frame < first));
        if self.samples.last().is_some_and(|sample| sample.time > horizon + 1.0) {
            // The player has gone back, and the scout cannot.
            self.samples.clear();
            return self.follow(timeline, seconds_behind);
        }
        self.guessed_after =
            self.samples.last().is_some_and(|s| s.frame > frames).then_some(frames);
    }

    /// Call before a change. Further changes are compared with the same old path, even while the
    /// run plays on, until the player moves along the timeline or the old path runs out.
    pub fn keep_old(&mut self, timeline: &Timeline) {
        let starts_now = self.old.first().is_some_and(|start| start.frame == timeline.frame());
        let reaches_now = self.old.last().is_some_and(|end| end.time > timeline.now().sample.time);
        let was_comparing = std::mem::replace(&mut self.is_comparing, true);
        if !(starts_now || (was_comparing && reaches_now)) {
            self.old = vec![timeline.now().sample];
            extend(&mut self.old, &mut Some(timeline.now().clone()), timeline, u64::MAX);
        }
    }

    /// Shows another program's whole path as the old one, until `forget_old`.
    #[allow(dead_code, reason = "only `watch` calls it")]
    pub fn show_old(&mut self, samples: Vec<Sample>) {
        (self.old, self.is_comparing) = (samples, true);
    }

    /// The next change will be compared with the path as it is then.
    pub fn end_comparison(&mut self) {
        self.is_comparing = false;
    }

    pub fn forget_old(&mut self) {
        self.old.clear();
    }
}

/// Plays on as far as frame `last` or the horizon. A panic ahead only ends the path there.
fn extend(samples: &mut Vec<Sample>, scout: &mut Option<Playback>, timeline: &Timeline, last: u64) {
    let horizon = timeline.now().sample.time + SECONDS_AHEAD - 1e-6;
    quietly(|| {
        while let Some(game) = scout
            && game.number() < last
            && game.sample.time < horizon
        {
            match game.step(&timeline.replay()) {
                Ok(()) => samples.push(game.sample),
                Err(_) => *scout = None,
            }
        }
    });
}
