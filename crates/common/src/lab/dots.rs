//! A path on the game: one mark for each frame. Nothing joins them, so a wrap leaves no streak.

use super::lens::Lens;
use super::path::MOMENT;
use super::sheet::Sheet;
use super::theme::ON_GAME;
use super::track::{Role, Track};
use crate::DVec2;
use crate::picture::Shape;
use crate::timeline::Playback;

const RADIUS_BEHIND: f64 = 2.5;
const RADIUS_AHEAD: f64 = 3.5;
/// The other paths' marks are larger, and lie underneath, so all show where they agree.
const RIVAL_RADIUS: f64 = 3.5;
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
pub fn draw(sheet: &mut Sheet, lens: &Lens, camera: &Playback, track: Track) {
    let shrinking = (lens.scale / SMALL_GAME).clamp(LEAST_GROWTH, 1.0);
    let (growth, role) = (sheet.theme.sizes.stroke.min(MOST_GROWTH) * shrinking, track.role);
    let room = lens.area.grown(RING_RADIUS * growth);
    let mut marks = Vec::<(DVec2, f64)>::new();
    for sample in track.samples {
        let at = lens.place(camera, sample.position).round();
        let radius = match role {
            Role::Old => RING_RADIUS,
            Role::Rival => RIVAL_RADIUS,
            Role::Leader if sample.time > track.now.sample.time + MOMENT => RADIUS_AHEAD,
            Role::Leader => RADIUS_BEHIND,
        };
        if room.contains(at) && marks.last().is_none_or(|(last, _)| last.distance(at) >= LEAST_STEP)
        {
            marks.push((at, radius * growth));
        }
    }

    if role == Role::Old {
        // Grey shows on both black and white, and needs no edge.
        let (width, color) = (RING_WIDTH * growth, ON_GAME.old);
        return marks
            .into_iter()
            .for_each(|(at, radius)| sheet.add(Shape::Ring { at, radius, width, color }));
    }
    let edges = (!sheet.is_rough).then_some((EDGE * shrinking, ON_GAME.background));
    for (edge, color) in edges.into_iter().chain([(0.0, role.color(&ON_GAME))]) {
        marks.iter().for_each(|&(at, radius)| role.mark(sheet, at, radius + edge, color));
    }
}
