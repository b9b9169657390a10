//! A ruler that snaps to the path's dots and to the edges of boxes.

use super::theme::ON_GAME;
use super::ui::Ui;
use super::units::DisplayUnits;
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::Area;
use crate::engine::timeline::Playback;
use language::tr;

/// How near the pointer must come to a dot or an edge, in the view's pixels.
const SNAP: f64 = 9.0;
const END_RADIUS: f64 = 4.0;
const END_BAR: f64 = 11.0;
/// A new ruler's length, as a share of the picture's height.
const FIRST_LENGTH: f64 = 0.25;

/// From the body, up or down towards the middle of the picture.
pub fn first_ends(viewport: &Viewport, now: &Playback) -> Option<[DVec2; 2]> {
    let (body, middle) = (viewport.place(now, now.sample.position), viewport.area.centre());
    let units = DisplayUnits::of(now);
    let (start, from) = match viewport.area.contains(body) {
        true => (now.sample.position, body),
        false => (units.rounded(viewport.position_at(now, middle)), middle),
    };
    let towards = if from.y < middle.y { DVec2::Y } else { DVec2::NEG_Y };
    let far = viewport.position_at(now, from + towards * viewport.area.h * FIRST_LENGTH);
    Some([start, start + units.rounded(far - start)]).filter(|ends| ends[1].is_finite())
}

/// The position for an end at `point`: a dot if one is near, or else any edge that is, or else a
/// round number. `boxes` are in the game's pixels.
pub fn snapped(
    point: DVec2,
    viewport: &Viewport,
    now: &Playback,
    dots: impl Iterator<Item = DVec2>,
    boxes: &[Area],
) -> DVec2 {
    if let Some(dot) = nearest(dots, |&dot| viewport.place(now, dot).distance(point)) {
        return dot;
    }
    let placed = boxes.iter().map(|&area| viewport.place_area(area));
    let near: Vec<_> = placed.filter(|area| area.grown(SNAP).contains(point)).collect();
    let mut position = DisplayUnits::of(now).rounded(viewport.position_at(now, point));
    for axis in 0..2 {
        let sides = near.iter().flat_map(|area| [area.corner(), area.corner() + area.size()]);
        if let Some(side) = nearest(sides, |side| (side[axis] - point[axis]).abs()) {
            position[axis] = viewport.position_at(now, side)[axis];
        }
    }
    position
}

fn nearest(all: impl Iterator<Item = DVec2>, distance: impl Fn(&DVec2) -> f64) -> Option<DVec2> {
    all.filter(|one| distance(one) <= SNAP).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

pub fn draw(ui: &mut Ui, viewport: &Viewport, now: &Playback, ends: [DVec2; 2]) {
    let (theme, [from, to]) = (ui.theme, ends.map(|end| viewport.place(now, end)));
    // The camera may have left it far behind.
    let within_reach = viewport.area.grown(viewport.area.size().max_element() * 20.0);
    if !within_reach.contains(from) || !within_reach.contains(to) {
        return;
    }
    let stroke = theme.sizes.stroke;
    let bar = (to - from).normalize_or(DVec2::Y).perp() * END_BAR * stroke;
    for (edge, color) in [(1.5, ON_GAME.background), (0.0, ON_GAME.ink)] {
        for line in [[from, to], [from - bar, from + bar], [to - bar, to + bar]] {
            ui.line(line.to_vec(), 2.0 * (stroke + edge), color);
        }
        for end in [from, to] {
            ui.dot(end, END_RADIUS * stroke + edge, color);
        }
    }

    let (span, style) = ((ends[1] - ends[0]).abs(), theme.normal().bold());
    let [distance, x, y] =
        [span.length(), span.x, span.y].map(|it| DisplayUnits::of(now).length(it, 2));
    let text = now.blueprint.in_own_unit(tr!("{distance} px", distance));
    // Beside the middle, on the side that has more room.
    let middle = from.midpoint(to);
    let side = bar.normalize_or_zero() * bar.dot(viewport.area.centre() - middle).signum();
    let parts = (x != "0" && y != "0").then(|| format!("Δx {x}  Δy {y}"));
    let width =
        parts.iter().map(|parts| theme.small().width(parts)).fold(style.width(&text), f64::max);
    let place = middle + side * DVec2::new(width / 2.0 + style.size, 2.0 * style.size);
    ui.tag(text, place, style);
    if let Some(parts) = parts {
        ui.tag(parts, place + DVec2::Y * (style.size + 2.0), theme.small());
    }
}
