//! The watched body's path around the current frame.

use super::choices::LONGEST_SPAN;
use crate::engine::runtime::crash::quietly;
use crate::engine::timeline::{Playback, Sample, Timeline};

/// How far ahead the path is drawn.
pub const SECONDS_AHEAD: f64 = 10.0;
/// Less than any frame, and more than any error of rounding.
pub const MOMENT: f64 = 1e-6;

#[derive(Default)]
pub struct Path {
    /// One for each frame, without gaps.
    pub samples: Vec<Sample>,
    /// The game at the last of `samples`, from where the path can be made longer.
    lookahead: Option<Playback>,
    revision: u64,
    /// The length of the run, if the lookahead has gone past its end with no key held.
    guessed_after: Option<u64>,
}

impl Path {
    /// Makes the path run from `seconds_behind` ago, through now, and on into the future. It stops
    /// at the end of the run, unless it is to `guess` what would follow with no key held.
    pub(super) fn follow(&mut self, timeline: &Timeline, seconds_behind: f64, guess: bool) {
        let (now, frames) = (timeline.now(), timeline.replay().frames);
        let first = now.number().saturating_sub((seconds_behind * now.frame.fps()) as u64);
        let last = if guess { u64::MAX } else { frames };

        // When the player goes back, the lookahead cannot.
        let too_far = now.sample.time + SECONDS_AHEAD + now.frame.dt + 1.0;
        let is_in_reach = |end: &Sample| (first..=last).contains(&end.frame) && end.time <= too_far;
        let still_true = self.revision == timeline.revision()
            && self.guessed_after.is_none_or(|length| length == frames)
            && self.samples.first().is_some_and(|start| start.frame <= first)
            && self.samples.last().is_some_and(is_in_reach);
        if !still_true {
            let start = timeline.snapshot_before(first);
            (self.samples, self.lookahead) = (vec![start.sample], Some(start.clone()));
            self.revision = timeline.revision();
        }
        extend(&mut self.samples, &mut self.lookahead, timeline, last);
        self.samples.drain(..self.samples.partition_point(|sample| sample.frame < first));
        self.guessed_after =
            self.samples.last().is_some_and(|end| end.frame > frames).then_some(frames);
    }

    /// The time of the last frame that has been shown.
    pub(super) fn seen_until(&self, timeline: &Timeline) -> f64 {
        let seen = self.samples.partition_point(|sample| sample.frame <= timeline.seen());
        self.samples[..seen].last().unwrap_or(&timeline.now().sample).time
    }

    /// The game at the far end of the path.
    pub(super) fn lookahead(&self) -> Option<&Playback> {
        self.lookahead.as_ref()
    }
}

/// From now to the horizon.
pub fn samples_ahead(timeline: &Timeline) -> Vec<Sample> {
    samples_from(timeline.now(), timeline)
}

/// As much of the path as the lab can show.
pub fn samples_around_now(timeline: &Timeline) -> Vec<Sample> {
    let first = timeline.frame().saturating_sub((LONGEST_SPAN * timeline.fps()) as u64);
    samples_from(timeline.snapshot_before(first), timeline)
}

fn samples_from(start: &Playback, timeline: &Timeline) -> Vec<Sample> {
    let mut samples = vec![start.sample];
    extend(&mut samples, &mut Some(start.clone()), timeline, u64::MAX);
    samples
}

/// Plays on as far as frame `last` or the horizon. A panic ahead only ends the path there.
fn extend(
    samples: &mut Vec<Sample>,
    lookahead: &mut Option<Playback>,
    timeline: &Timeline,
    last: u64,
) {
    let horizon = timeline.now().sample.time + SECONDS_AHEAD - MOMENT;
    let replay = timeline.replay();
    quietly(|| {
        while let Some(game) = lookahead
            && game.number() < last
            && game.sample.time < horizon
        {
            match game.step(&replay) {
                Ok(()) => samples.push(game.sample),
                Err(_) => *lookahead = None,
            }
        }
    });
}
