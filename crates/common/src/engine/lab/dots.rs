//! A path on the game: one mark for each frame. Nothing joins them, so a wrap leaves no streak.

use super::path::MOMENT;
use super::theme::ON_GAME;
use super::track::{Role, Track};
use super::ui::Ui;
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::Shape;
use crate::engine::timeline::Playback;

const RADIUS_BEHIND: f64 = 2.5;
const RADIUS_AHEAD: f64 = 3.5;
/// The other paths' marks are larger, and lie underneath, so all show where they agree.
const FOLLOWER_RADIUS: f64 = 3.5;
const RING_RADIUS: f64 = 5.0;
const RING_WIDTH: f64 = 1.6;
const EDGE: f64 = 1.2;
/// A mark that is nearer than this to the one before adds nothing to the picture.
const LEAST_STEP: f64 = 1.5;
/// Dots grow less than lines do, or their gaps would close.
const MOST_GROWTH: f64 = 1.35;
/// On a game that is shown at less than this scale, they shrink too, or they would hide the body.
const SMALL_GAME: f64 = 0.4;
const LEAST_GROWTH: f64 = 0.6;

/// `camera` is the game that the path is drawn on.
pub fn draw(ui: &mut Ui, viewport: &Viewport, camera: &Playback, track: Track) {
    let shrinking = (viewport.scale / SMALL_GAME).clamp(LEAST_GROWTH, 1.0);
    let (growth, role) = (ui.theme.sizes.stroke.min(MOST_GROWTH) * shrinking, track.role);
    let room = viewport.area.grown(RING_RADIUS * growth);
    let mut marks = Vec::<(DVec2, f64)>::new();
    for sample in track.samples {
        let at = viewport.place(camera, sample.position).round();
        let radius = match role {
            _ if track.is_old => RING_RADIUS,
            Role::Follower => FOLLOWER_RADIUS,
            Role::Leader if sample.time > track.now.sample.time + MOMENT => RADIUS_AHEAD,
            Role::Leader => RADIUS_BEHIND,
        };
        if room.contains(at) && marks.last().is_none_or(|(last, _)| last.distance(at) >= LEAST_STEP)
        {
            marks.push((at, radius * growth));
        }
    }

    if track.is_old {
        // Grey shows on both black and white, and needs no edge.
        let (width, color) = (RING_WIDTH * growth, ON_GAME.old);
        return marks
            .into_iter()
            .for_each(|(at, radius)| ui.add(Shape::Ring { at, radius, width, color }));
    }
    let edges = (!ui.is_low_detail).then_some((EDGE * shrinking, ON_GAME.background));
    for (edge, color) in edges.into_iter().chain([(0.0, role.color(&ON_GAME))]) {
        marks.iter().for_each(|&(at, radius)| role.mark(ui, at, radius + edge, color));
    }
}
