//! The plots' axes. They hold still for as long as what is plotted fits them.

use super::choices::MOST_PLOTTED;
use super::path::MOMENT;
use super::track::{Role, Track};
use super::units::{DisplayUnits, QUANTITIES, Quantity, round_step};
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::Area;
use crate::engine::timeline::{Playback, Sample};

/// A plot starts at a whole number of these shares of its span.
const START_STEP: f64 = 1.0 / 8.0;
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
    /// magnified into mountains, since it is at least as large as `least`.
    fn rounded(self, least: f64) -> Range {
        let Range { low, high } = if self.low > self.high { Range::of([0.0]) } else { self };
        let least = (low.abs() * 1e-4).max(least);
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
    /// The same two, for each named number that is plotted.
    pub values: &'a [[Vec<Track<'a>>; 2]],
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
    pub value_ranges: [Option<Range>; MOST_PLOTTED],
    frame: u64,
}

impl Axes {
    /// The axes for this picture, given those of the last.
    pub fn after(last: Option<Axes>, data: &PlotData) -> Axes {
        let (now, seconds) = (&data.now.sample, data.seconds);
        let last = last.filter(|last| last.seconds == seconds && !last.is_left_behind(data));
        let axis = data.chosen_axis.unwrap_or_else(|| data.moving_axis(last));
        let start = last.map_or_else(|| data.first_start(), |last| data.next_start(last));
        let last_ranges = last.filter(|last| last.axis == axis).map(|last| last.ranges);
        let ranges = QUANTITIES.map(|quantity| {
            let last = last_ranges.map(|ranges| ranges[quantity as usize]);
            data.range(Curve { quantity, axis, start }, last)
        });
        let value_ranges = std::array::from_fn(|n| {
            let last = last.and_then(|last| last.value_ranges[n]);
            data.values.get(n).map(|tracks| data.value_range(tracks, start, last))
        });
        Axes { axis, start, seconds, ranges, value_ranges, frame: now.frame }
    }

    /// Whether the player has gone back past the plot's start, or leapt to where it shows too
    /// little of what follows.
    fn is_left_behind(&self, data: &PlotData) -> bool {
        let now = data.now.sample;
        let has_leapt = data.paused && self.frame.abs_diff(now.frame) > 1;
        let last_good_time = self.start + self.seconds * (1.0 - 2.0 * SHARE_BEHIND);
        now.time < self.start - MOMENT || (has_leapt && now.time > last_good_time)
    }

    pub fn to_numbers(self) -> [f64; 10] {
        let Axes { axis, start, seconds, ranges: [p, v, a], frame, .. } = self;
        [axis as f64, start, seconds, frame as f64, p.low, p.high, v.low, v.high, a.low, a.high]
    }

    pub fn from_numbers([axis, start, seconds, frame, ends @ ..]: [f64; 10]) -> Option<Axes> {
        let ranges = [0, 2, 4].map(|n| Range { low: ends[n], high: ends[n + 1] });
        let can_be_drawn = ranges.iter().all(|it| it.size() >= MOMENT && is_plottable(it.size()));
        let (axis, frame) = (usize::from(axis != 0.0), frame as u64);
        let value_ranges = [None; MOST_PLOTTED];
        can_be_drawn.then_some(Axes { axis, start, seconds, ranges, value_ranges, frame })
    }
}

/// Which of the curves, from which time on.
#[derive(Clone, Copy)]
struct Curve {
    quantity: Quantity,
    axis: usize,
    start: f64,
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
        follower.role == Role::Follower && !follower.is_old && follower.samples.iter().any(differs)
    }

    /// A plot starts at a round time: `round` says whether before this one, or after it.
    fn round_start(&self, time: f64, round: fn(f64) -> f64) -> f64 {
        let step = self.seconds * START_STEP;
        (round(time / step) * step).max(0.0)
    }

    /// When time runs off the right edge, the plot moves on and keeps its last half in sight.
    fn next_start(&self, last: Axes) -> f64 {
        let now = self.now.sample.time;
        let is_in_sight = now <= last.start + self.seconds + MOMENT;
        if is_in_sight {
            last.start
        } else {
            self.round_start(now - self.seconds / 2.0, f64::floor)
        }
    }

    /// A little before now, or earlier if nothing more is going to move.
    fn first_start(&self) -> f64 {
        let now = self.now.sample.time;
        let last_move = |track: &Track| {
            let step = track.samples.windows(2).rfind(|pair| pair[0].position != pair[1].position);
            step.map_or(now, |pair| pair[1].time)
        };
        let end = self.shown.iter().map(last_move).fold(now, f64::max);
        let latest = self.round_start(now - self.seconds * SHARE_BEHIND, f64::floor);
        latest.min(self.round_start(end - self.seconds - MOMENT, f64::ceil))
    }

    /// The last range if it will do, or else a new one.
    fn range(&self, curve: Curve, last: Option<Range>) -> Range {
        let end = curve.start + self.seconds;
        let on_show = self.values_until(end, self.shown, curve);
        let Some(last) = last else {
            let in_plot = || self.values_until(end, self.known, curve);
            return if self.paused { in_plot() } else { self.room_to_go_on(curve, on_show) }
                .rounded(self.display_units.pixel);
        };
        if self.slider_is_held || last.holds(on_show) {
            return last;
        }
        let wanted = self.room_to_go_on(curve, on_show);
        let both = last.with(wanted);
        if both.size() <= wanted.size() * MOST_SPARE { both } else { wanted }
            .rounded(self.display_units.pixel)
    }

    /// A named number's axis always has 0 on it, so that a small wobble looks small.
    fn value_range(&self, tracks: &[Vec<Track>; 2], start: f64, last: Option<Range>) -> Range {
        let curve = Curve { quantity: Quantity::Position, axis: 0, start };
        let [on_show, known] = tracks.each_ref().map(|tracks| {
            self.values_until(start + self.seconds, tracks, curve).with(Range::of([0.0]))
        });
        if let Some(last) = last.filter(|last| self.slider_is_held || last.holds(on_show)) {
            return last;
        }
        let room = if self.is_live { HEADROOM } else { 1.0 };
        let high = if known.size() == 0.0 { 1.0 } else { known.high * room };
        Range { low: known.low * room, high }.rounded(0.0)
    }

    /// Room for what is still to come. In a recording that is known, and in live play it is a guess.
    fn room_to_go_on(&self, curve: Curve, on_show: Range) -> Range {
        if !self.is_live {
            self.values_until(f64::MAX, self.known, curve)
        } else if curve.quantity == Quantity::Position {
            on_show.with(picture_range(self.now, curve.axis))
        } else {
            let so_far = on_show.with(Range::of([0.0]));
            let most = so_far.high.max(-so_far.low) * HEADROOM;
            Range::of([-most, most])
        }
    }

    fn values_until(&self, end: f64, tracks: &[Track], curve: Curve) -> Range {
        let mut range = Range::EMPTY;
        for track in tracks {
            let in_plot = track.between(curve.start, end);
            let values = in_plot.values(curve.quantity, curve.axis, self.display_units);
            range = range.with(match curve.quantity {
                Quantity::Acceleration => Range::of(without_spikes(&values).chain([0.0])),
                _ => Range::of(values),
            });
        }
        range
    }
}

fn moves(tracks: &[Track], axis: usize) -> bool {
    let is_a_move = |pair: &[Sample]| pair[0].position[axis] != pair[1].position[axis];
    tracks.iter().any(|track| track.samples.windows(2).any(is_a_move))
}

/// The median of each three in a row. A landing is one frame of huge acceleration. It may run off
/// its plot, or gravity would be too small to see.
fn without_spikes(values: &[f64]) -> impl Iterator<Item = f64> {
    values.windows(3).map(|three| {
        let (low, high) = (three[0].min(three[1]), three[0].max(three[1]));
        three[2].min(high).max(low)
    })
}

/// The positions that the game's picture covers.
fn picture_range(now: &Playback, axis: usize) -> Range {
    let size = now.blueprint.size;
    let viewport = Viewport::new(Area::sized(size), size, 1.0, DVec2::ZERO);
    Range::of([DVec2::ZERO, size].map(|corner| viewport.position_at(now, corner)[axis]))
}
