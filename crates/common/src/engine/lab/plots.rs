//! Position, velocity, acceleration and named numbers against time.

use super::axes::{Axes, Range, is_plottable};
use super::theme::Theme;
use super::track::{Role, Track};
use super::ui::{PADDING, Ui, cut_bottom, cut_left, cut_right, cut_top, padded};
use super::units::{DisplayUnits, Quantity, round_step, short, ticks};
use super::viewport::y_points_down;
use crate::engine::picture::{Align, Area, Layer};
use crate::engine::timeline::{Playback, Watched};
use crate::{Color, DVec2};
use language::{tr, translated};

/// The room for the numbers of the upright axis, in heights of their text.
const LABEL_WIDTH: f64 = 3.2;
/// The least room from one tick to the next, in the same heights.
const TICK_SPACING: DVec2 = DVec2::new(3.0, 1.25);
const MOST_TICKS: f64 = 6.0;
const CURVE_WIDTH: f64 = 3.0;
const CURSOR_RADIUS: f64 = 5.0;
/// Points that are closer than this to the one before cannot be seen.
const FINEST_DETAIL: f64 = 2.0;
/// The lengths of a dash, and of the gap after it.
const OLD_DASHES: [f64; 2] = [3.0, 5.0];
const FOLLOWER_DASHES: [f64; 2] = [9.0, 7.0];

pub struct Plots<'a> {
    pub now: &'a Playback,
    pub tracks: &'a [Track<'a>],
    pub quantities: &'a [Quantity],
    /// The name of the body, if it is not the game's own.
    pub body: Option<&'a str>,
    pub values: &'a [(&'a Watched, Vec<Track<'a>>)],
    pub axes: Axes,
    pub display_units: DisplayUnits,
}

/// What one plot shows.
struct Subject<'a> {
    title: String,
    color: Color,
    tracks: &'a [Track<'a>],
    quantity: Quantity,
    range: Range,
    points_down: bool,
}

/// One plot's rectangle, and what its edges stand for.
struct PlotArea {
    area: Area,
    axes: Axes,
    range: Range,
    points_down: bool,
}

impl PlotArea {
    fn x_of(&self, time: f64) -> f64 {
        self.area.x + self.area.w * (time - self.axes.start) / self.axes.seconds
    }

    /// A value far off the plot is brought nearer, where it is still out of sight.
    fn y_of(&self, value: f64) -> f64 {
        let share = ((value - self.range.low) / self.range.size()).clamp(-1.0, 2.0);
        self.area.y + self.area.h * if self.points_down { share } else { 1.0 - share }
    }
}

impl Plots<'_> {
    /// The card and its axes, which seldom change, and then a layer of curves for each plot.
    pub fn layers(&self, theme: Theme, area: Area) -> Vec<Layer> {
        let (mut card, small) = (Ui::new(theme, area), theme.sizes.small);
        card.fill(area, theme.colors.card);
        let mut rest = padded(area);
        let mut footer = cut_bottom(&mut rest, 2.0 * small + PADDING / 2.0);
        let time_labels = cut_top(&mut footer, small);
        self.write_footer(&mut card, footer);

        let subjects = self.subjects(theme);
        let (mut curves, height) = (Vec::new(), rest.h / subjects.len() as f64);
        for (n, subject) in subjects.iter().enumerate() {
            let plot = self.draw_frame(&mut card, cut_top(&mut rest, height), subject);
            let is_last = n + 1 == subjects.len();
            draw_times(&mut card, &plot, is_last.then_some(time_labels));
            let mut ui = Ui::new(theme, plot.area.grown(CURSOR_RADIUS * theme.sizes.stroke));
            self.draw_curves(&mut ui, &plot, subject);
            curves.push(ui.finish());
        }
        [card.finish()].into_iter().chain(curves).collect()
    }

    fn subjects(&self, theme: Theme) -> Vec<Subject<'_>> {
        let motion = self.quantities.iter().map(|&quantity| {
            let (name, unit) = (quantity.name(), self.display_units.unit(quantity));
            let axis = ["x", "y"][self.axes.axis];
            let title = tr!("{name} {axis} ({unit})", name, axis, unit);
            Subject {
                title: self.body.map_or(title.clone(), |body| format!("{body}: {title}")),
                color: quantity.color(&theme.colors),
                tracks: self.tracks,
                quantity,
                range: self.axes.ranges[quantity as usize],
                points_down: self.points_down(),
            }
        });
        let ranges = self.axes.value_ranges.into_iter().flatten();
        let named = self.values.iter().zip(ranges).map(|((value, tracks), range)| Subject {
            title: match value.unit("") {
                "" => translated(&value.name),
                unit => format!("{} ({unit})", translated(&value.name)),
            },
            color: theme.colors.value,
            tracks,
            quantity: Quantity::Position,
            range,
            points_down: false,
        });
        motion.chain(named).collect()
    }

    /// Up on a plot is up in the game, whichever way its y points.
    fn points_down(&self) -> bool {
        self.axes.axis == 1 && y_points_down(self.now)
    }

    fn write_footer(&self, card: &mut Ui, mut footer: Area) {
        let (style, third) = (card.theme.small(), footer.w / 3.0);
        if self.points_down() && !self.quantities.is_empty() {
            card.text(&tr!("+ is down"), Area { w: third, ..footer }, style);
        }
        if self.tracks.iter().any(|track| track.is_old) {
            let place = cut_right(&mut { footer }, third);
            card.text(&tr!("··· before"), place, style.aligned(Align::Right));
        }
        cut_left(&mut footer, third);
        card.text(&tr!("time (s)"), Area { w: third, ..footer }, style.aligned(Align::Centre));
    }

    fn draw_frame(&self, card: &mut Ui, mut area: Area, subject: &Subject) -> PlotArea {
        let (theme, small) = (card.theme, card.theme.sizes.small);
        let style = theme.control().colored(subject.color);
        let title = cut_top(&mut area, style.size + PADDING / 2.0);
        card.text(&subject.title, title, style);

        // The top and bottom numbers stick out by half their height.
        cut_top(&mut area, small / 2.0);
        cut_bottom(&mut area, small / 2.0);
        cut_right(&mut area, PADDING);
        let labels = cut_left(&mut area, LABEL_WIDTH * small);
        cut_left(&mut area, PADDING);
        area.h = area.h.max(1.0);
        let Subject { range, points_down, .. } = *subject;
        let plot = PlotArea { area, axes: self.axes, range, points_down };

        let spaces = (area.h / (TICK_SPACING.y * small)).clamp(1.0, MOST_TICKS);
        for (value, label) in value_ticks(range, spaces) {
            let (y, width) = (plot.y_of(value), theme.sizes.stroke.round());
            card.fill(Area { y, h: width, ..area }, theme.colors.rule);
            card.text(&label, Area { y, h: 0.0, ..labels }, theme.small().aligned(Align::Right));
        }
        plot
    }

    fn draw_curves(&self, ui: &mut Ui, plot: &PlotArea, subject: &Subject) {
        let Theme { colors, sizes } = ui.theme;
        let Axes { start, seconds, axis, .. } = self.axes;
        // The follower's dashes go on top, so that both show where they agree.
        let is_on_top = |track: &&Track| track.role == Role::Follower && !track.is_old;
        let under = subject.tracks.iter().filter(|track| !is_on_top(track));
        for track in under.chain(subject.tracks.iter().filter(is_on_top)) {
            self.draw_curve(ui, plot, track.between(start, start + seconds), subject);
        }

        let (x, width) = (plot.x_of(self.now.sample.time), sizes.stroke.round() + 1.0);
        ui.fill(Area { x: x - width / 2.0, w: width, ..plot.area }, colors.ink);
        for track @ Track { role, now, .. } in subject.tracks.iter().filter(|track| !track.is_old) {
            let this_frame = track.between(now.sample.time, now.sample.time);
            let values = this_frame.values(subject.quantity, axis, self.display_units);
            let Some(&value) = values.first() else { continue };
            let color = if *role == Role::Follower { colors.follower } else { colors.ink };
            if is_plottable(value) {
                let at = DVec2::new(plot.x_of(now.sample.time), plot.y_of(value));
                role.mark(ui, at, CURSOR_RADIUS * sizes.stroke, color);
            } else {
                ui.tag(short(value, 0), plot.area.centre(), ui.theme.large().colored(color));
            }
        }
    }

    fn draw_curve(&self, ui: &mut Ui, plot: &PlotArea, track: Track, subject: &Subject) {
        let Theme { colors, sizes } = ui.theme;
        let (color, dashes) = match track.role {
            _ if track.is_old => (colors.old, Some(OLD_DASHES)),
            Role::Follower => (colors.follower, Some(FOLLOWER_DASHES)),
            Role::Leader => (subject.color, None),
        };
        let width = CURVE_WIDTH * sizes.stroke;
        for piece in self.pieces(plot, track, subject.quantity) {
            match (&piece[..], dashes) {
                (&[only], _) => track.role.mark(ui, only, width * 0.7, color),
                (_, None) => ui.line(piece, width, color),
                (_, Some(dashes)) => dashed(&piece, dashes.map(|length| length * sizes.stroke))
                    .into_iter()
                    .for_each(|dash| ui.line(dash, width * 0.8, color)),
            }
        }
    }

    /// The curve breaks at a restart, at a wrap, and where a bug has left no number.
    fn pieces(&self, plot: &PlotArea, track: Track, quantity: Quantity) -> Vec<Vec<DVec2>> {
        let axis = self.axes.axis;
        let values = track.values(quantity, axis, self.display_units);
        let mut pieces = vec![Vec::new()];
        for (index, (sample, value)) in track.samples.iter().zip(values).enumerate() {
            let leaps =
                quantity == Quantity::Position && (sample.wrapped[axis] || sample.restarted);
            if leaps || track.restarts_at(index) || !is_plottable(value) {
                pieces.push(Vec::new());
            }
            if let Some(piece) = pieces.last_mut().filter(|_| is_plottable(value)) {
                piece.push(DVec2::new(plot.x_of(sample.time), plot.y_of(value)));
            }
        }
        pieces.iter().filter(|piece| !piece.is_empty()).map(|piece| thinned(piece)).collect()
    }
}

/// Round values, with at most so many spaces between them. One alone would give no scale, so then
/// the two ends are used.
fn value_ticks(range: Range, spaces: f64) -> Vec<(f64, String)> {
    let mut found = ticks(range.low, range.high, round_step(range.size() / spaces));
    if found.len() < 2 {
        found = ticks(range.low, range.high, round_step(range.size() / MOST_TICKS / 2.0));
        found.drain(1..found.len().max(2) - 1);
    }
    found
}

fn draw_times(card: &mut Ui, plot: &PlotArea, labels: Option<Area>) {
    let (theme, Axes { start, seconds, .. }) = (card.theme, plot.axes);
    let room = TICK_SPACING.x * theme.sizes.small;
    let step = round_step(seconds / (plot.area.w / room).clamp(1.0, MOST_TICKS));
    for (time, label) in ticks(start, start + seconds, step) {
        let x = plot.x_of(time);
        card.fill(Area { x, w: theme.sizes.stroke.round(), ..plot.area }, theme.colors.rule);
        if let Some(labels) = labels {
            let width = theme.small().width(&label) + 1.0;
            let place =
                Area { x: (x - width / 2.0).min(card.area.right() - width), w: width, ..labels };
            card.text(&label, place, theme.small());
        }
    }
}

fn thinned(points: &[DVec2]) -> Vec<DVec2> {
    let mut kept = Vec::<DVec2>::new();
    for (n, &point) in points.iter().enumerate() {
        if n + 1 == points.len()
            || kept.last().is_none_or(|last| last.distance(point) >= FINEST_DETAIL)
        {
            kept.push(point);
        }
    }
    kept
}

/// The dashes along a line.
fn dashed(points: &[DVec2], [dash, gap]: [f64; 2]) -> Vec<Vec<DVec2>> {
    let (mut dashes, mut drawing) = (Vec::new(), vec![points[0]]);
    let (mut pen, mut left) = (points[0], dash);
    for &next in &points[1..] {
        while pen.distance(next) > left {
            pen = pen.move_towards(next, left);
            drawing.push(pen);
            left = if drawing.len() == 1 { dash } else { gap };
            if drawing.len() > 1 {
                dashes.push(std::mem::take(&mut drawing));
            }
        }
        (left, pen) = (left - pen.distance(next), next);
        if !drawing.is_empty() {
            drawing.push(next);
        }
    }
    dashes.extend((drawing.len() > 1).then_some(drawing));
    dashes
}
