//! The paths of the bodies, and the named numbers, around the current frame.

use super::choices::LONGEST_SPAN;
use super::series::Series;
use crate::engine::runtime::crash::quietly;
use crate::engine::timeline::{Playback, Sample, Timeline, Watcher};

/// How far ahead the path is drawn.
pub const SECONDS_AHEAD: f64 = 10.0;
/// Less than any frame, and more than any error of rounding.
pub const MOMENT: f64 = 1e-6;

#[derive(Default)]
pub struct Path {
    pub series: Series,
    /// The game at the end of the series, from where it can be made longer.
    lookahead: Option<(Playback, Watcher)>,
    /// The game as it is now, if a named body stands in for its own.
    with_named_body: Option<Playback>,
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
            && self.series.body.first().is_some_and(|start| start.frame <= first)
            && self.series.body.last().is_some_and(is_in_reach);
        if !still_true {
            // It takes two frames to measure a named body's acceleration.
            let start = timeline.snapshot_before(first.saturating_sub(2));
            (self.series, self.lookahead) = begin(start, timeline);
            self.revision = timeline.revision();
        }
        extend(&mut self.series, &mut self.lookahead, timeline, last);
        self.series.forget_before(first);
        self.guessed_after =
            self.series.body.last().is_some_and(|end| end.frame > frames).then_some(frames);
    }

    /// Call after `follow`. With no key, the game's own body is watched.
    pub(super) fn watch_body(&mut self, key: Option<&str>, now: &Playback) {
        let is_now = |sample: &&Sample| sample.frame == now.number();
        let sample = key.and_then(|_| self.series.of(key).iter().find(is_now));
        self.with_named_body = sample.map(|&sample| Playback { sample, ..now.clone() });
    }

    /// The game as it is now, whose `sample` is the body that the user has chosen.
    pub(super) fn now<'a>(&'a self, timeline: &'a Timeline) -> &'a Playback {
        self.with_named_body.as_ref().unwrap_or(timeline.now())
    }

    /// The time of the last frame that has been shown.
    pub(super) fn seen_until(&self, timeline: &Timeline) -> f64 {
        let seen = self.series.body.partition_point(|sample| sample.frame <= timeline.seen());
        self.series.body[..seen].last().unwrap_or(&timeline.now().sample).time
    }

    /// The game at the far end of the path.
    pub(super) fn lookahead(&self) -> Option<&Playback> {
        self.lookahead.as_ref().map(|(game, _)| game)
    }
}

/// From now to the horizon.
pub fn series_ahead(timeline: &Timeline) -> Series {
    series_from(timeline.now(), timeline)
}

/// As much of the path as the lab can show.
pub fn series_around_now(timeline: &Timeline) -> Series {
    let first = timeline.frame().saturating_sub((LONGEST_SPAN * timeline.fps()) as u64);
    series_from(timeline.snapshot_before(first), timeline)
}

fn series_from(start: &Playback, timeline: &Timeline) -> Series {
    let (mut series, mut lookahead) = begin(start, timeline);
    extend(&mut series, &mut lookahead, timeline, u64::MAX);
    series
}

fn begin(start: &Playback, timeline: &Timeline) -> (Series, Option<(Playback, Watcher)>) {
    let (mut series, watcher) = (Series::default(), quietly(|| timeline.watch(start)).ok());
    series.push(start, watcher.as_ref().unwrap_or(&Watcher::default()));
    (series, watcher.map(|watcher| (start.clone(), watcher)))
}

/// Plays on as far as frame `last` or the horizon. A panic ahead only ends the path there.
fn extend(
    series: &mut Series,
    lookahead: &mut Option<(Playback, Watcher)>,
    timeline: &Timeline,
    last: u64,
) {
    let horizon = timeline.now().sample.time + SECONDS_AHEAD - MOMENT;
    let replay = timeline.replay();
    quietly(|| {
        while let Some((game, watcher)) = lookahead
            && game.number() < last
            && game.sample.time < horizon
        {
            match game.step(&replay).and_then(|()| watcher.follow(game)) {
                Ok(()) => series.push(game, watcher),
                Err(_) => *lookahead = None,
            }
        }
    });
}
