//! The plots' axes. They hold still for as long as what is plotted fits them.

use super::path::MOMENT;
use super::track::{Role, Track};
use super::units::{DisplayUnits, QUANTITIES, Quantity, round_step};
use super::viewport::Viewport;
use crate::DVec2;
use crate::picture::Area;
use crate::timeline::{Playback, Sample};

/// A plot starts at a whole number of these shares of its span.
const GRAIN: f64 = 1.0 / 8.0;
/// In a new plot, this share is the past, if there is a future to fill the rest.
const SHARE_BEHIND: f64 = 1.0 / 6.0;
/// The room that live play is given beyond the fastest that it has gone.
const HEADROOM: f64 = 1.5;
/// An axis that must grow keeps its old range too, unless that is this many times what it needs.
const MOST_SPARE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
}

impl Range {
    const EMPTY: Range = Range { low: f64::MAX, high: f64::MIN };

    fn of(values: impl IntoIterator<Item = f64>) -> Range {
        let each = values.into_iter().filter(|&value| is_plottable(value));
        each.map(|value| Range { low: value, high: value }).fold(Range::EMPTY, Range::with)
    }

    fn with(self, other: Range) -> Range {
        Range { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn size(self) -> f64 {
        self.high - self.low
    }

    fn holds(self, other: Range) -> bool {
        let rounding = self.size() * MOMENT;
        self.low - rounding <= other.low && other.high <= self.high + rounding
    }

    /// Widened to round numbers. A flat line still gets a scale, and errors of rounding are not
    /// magnified into mountains.
    fn rounded(self) -> Range {
        let Range { low, high } = if self.low > self.high { Range::of([0.0]) } else { self };
        let least = (low.abs() * 1e-4).max(1.0);
        let (low, high) =
            if high - low < least { (low - least, high + least) } else { (low, high) };
        let step = round_step((high - low) / 6.0);
        Range {
            low: (low / step + MOMENT).floor() * step,
            high: (high / step - MOMENT).ceil() * step,
        }
    }
}

/// False for NaN too.
pub fn is_plottable(value: f64) -> bool {
    value.abs() < 1e100
}

/// What is plotted, and what the player is doing to it.
pub struct PlotData<'a> {
    pub now: &'a Playback,
    pub shown: &'a [Track<'a>],
    /// The same with the future that is not shown yet, so that there is room for it when it comes.
    pub known: &'a [Track<'a>],
    pub chosen_axis: Option<usize>,
    pub seconds: f64,
    pub display_units: DisplayUnits,
    pub paused: bool,
    pub is_live: bool,
    pub slider_is_held: bool,
}

#[derive(Clone, Copy)]
pub struct Axes {
    /// 0 for x and 1 for y.
    pub axis: usize,
    pub start: f64,
    pub seconds: f64,
    /// One for each quantity.
    pub ranges: [Range; 3],
    frame: u64,
}

impl Axes {
    /// The axes for this picture, given those of the last.
    pub fn after(last: Option<Axes>, plotted: &PlotData) -> Axes {
        let (now, seconds) = (&plotted.now.sample, plotted.seconds);
        let has_leapt = |last: &Axes| {
            let is_far = last.frame.abs_diff(now.frame) > 1;
            now.time < last.start - MOMENT || (plotted.paused && is_far && !last.covers(now.time))
        };
        let last = last.filter(|last| last.seconds == seconds && !has_leapt(last));
        let axis = plotted.chosen_axis.unwrap_or_else(|| plotted.moving_axis(last));
        let start = match last {
            Some(last) if now.time <= last.start + seconds + MOMENT => last.start,
            // Like a page being turned, which keeps the last half in sight.
            Some(_) => plotted.grains(now.time - seconds / 2.0, f64::floor),
            None => plotted.first_start(),
        };
        let last = last.filter(|last| last.axis == axis);
        let ranges = QUANTITIES.map(|quantity| {
            plotted.range(quantity, axis, start, last.map(|last| last.ranges[quantity as usize]))
        });
        Axes { axis, start, seconds, ranges, frame: now.frame }
    }

    /// Whether the plot shows this time, and some of what follows it.
    fn covers(&self, time: f64) -> bool {
        (self.start..=self.start + self.seconds * (1.0 - 2.0 * SHARE_BEHIND)).contains(&time)
    }
}

impl PlotData<'_> {
    /// y, unless only x moves, or a race is only about x.
    fn moving_axis(&self, last: Option<Axes>) -> usize {
        if let Some(last) = last.filter(|_| self.paused || self.slider_is_held) {
            return last.axis;
        }
        if self.differ_along(0) && !self.differ_along(1) {
            return 0;
        }
        let moves = |tracks: &[Track], axis: usize| {
            let step = |pair: &[Sample]| pair[0].position[axis] != pair[1].position[axis];
            tracks.iter().any(|track| track.samples.windows(2).any(step))
        };
        let has_moved = self.paused && (moves(self.shown, 0) || moves(self.shown, 1));
        let tracks = if has_moved { self.shown } else { self.known };
        match (moves(tracks, 0), moves(tracks, 1)) {
            (true, false) => 0,
            (false, false) => last.map_or(1, |last| last.axis),
            (_, true) => 1,
        }
    }

    /// Whether a race's programs are ever at different places along an axis at the same moment.
    fn differ_along(&self, axis: usize) -> bool {
        let [.., follower, leader] = self.known else { return false };
        let differs = |theirs: &Sample| {
            let mine = leader.between(theirs.time, theirs.time).samples.first();
            mine.is_some_and(|mine| (mine.position[axis] - theirs.position[axis]).abs() > MOMENT)
        };
        follower.role == Role::Follower && follower.samples.iter().any(differs)
    }

    fn grains(&self, time: f64, round: fn(f64) -> f64) -> f64 {
        let grain = self.seconds * GRAIN;
        (round(time / grain) * grain).max(0.0)
    }

    /// A little before now, or earlier if nothing more is going to move.
    fn first_start(&self) -> f64 {
        let now = self.now.sample.time;
        let last_move = |track: &Track| {
            let step = track.samples.windows(2).rfind(|pair| pair[0].position != pair[1].position);
            step.map_or(now, |pair| pair[1].time)
        };
        let end = self.shown.iter().map(last_move).fold(now, f64::max);
        let latest = self.grains(now - self.seconds * SHARE_BEHIND, f64::floor);
        latest.min(self.grains(end - self.seconds - MOMENT, f64::ceil))
    }

    fn range(&self, quantity: Quantity, axis: usize, start: f64, last: Option<Range>) -> Range {
        let needed = |tracks: &[Track], end: f64| {
            let each =
                tracks.iter().map(|track| self.range_of(track.between(start, end), quantity, axis));
            each.fold(Range::EMPTY, Range::with)
        };
        let on_show = needed(self.shown, start + self.seconds);
        if let Some(last) = last.filter(|last| self.slider_is_held || last.holds(on_show)) {
            return last;
        }
        let wanted = match (self.paused && last.is_none(), self.is_live, quantity) {
            (true, ..) => needed(self.known, start + self.seconds),
            (false, false, _) => needed(self.known, f64::MAX),
            (false, true, Quantity::Position) => on_show.with(picture_range(self.now, axis)),
            (false, true, _) => {
                let most = on_show.with(Range::of([0.0]));
                let most = most.high.max(-most.low) * HEADROOM;
                Range::of([-most, most])
            }
        };
        let both = last.map(|last| last.with(wanted));
        both.filter(|both| both.size() <= wanted.size() * MOST_SPARE).unwrap_or(wanted).rounded()
    }

    /// A landing is one frame of huge acceleration. It may run off its plot, or gravity would be
    /// too small to see.
    fn range_of(&self, track: Track, quantity: Quantity, axis: usize) -> Range {
        let values = track.values(quantity, axis, self.display_units);
        if quantity != Quantity::Acceleration {
            return Range::of(values);
        }
        let middle =
            |three: &[f64]| three[0].min(three[1]).max(three[0].max(three[1]).min(three[2]));
        Range::of(values.windows(3).map(middle).chain([0.0]))
    }
}

/// The positions that the game's picture covers.
fn picture_range(now: &Playback, axis: usize) -> Range {
    let size = now.blueprint.size;
    let viewport = Viewport::new(Area::sized(size), size, 1.0, DVec2::ZERO);
    Range::of([DVec2::ZERO, size].map(|corner| viewport.position_at(now, corner)[axis]))
}
