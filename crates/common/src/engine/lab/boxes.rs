//! The collision boxes.

use super::theme::ON_GAME;
use super::ui::{Ui, overlap};
use super::viewport::Viewport;
use crate::engine::picture::{Area, Shape};
use crate::engine::timeline::Playback;

/// The lesson's boxes, or else one round each thing that it drew, in the game's pixels.
pub fn boxes_of(now: &Playback, drawn: &[Shape]) -> Vec<Area> {
    let boxes: Vec<Area> = now.game.boxes().into_iter().map(Area::from).collect();
    if boxes.is_empty() { drawn.iter().filter_map(Shape::bounds).collect() } else { boxes }
}

/// Each line goes round the outside of its box, so that even the thinnest is not covered.
pub fn draw(ui: &mut Ui, viewport: &Viewport, boxes: &[Area]) {
    let width = ui.theme.sizes.stroke.round();
    let placed = boxes.iter().map(|&area| viewport.place_area(area));
    for area in placed.filter(|&area| overlap(area, viewport.area)) {
        ui.outline(area.grown(width + 1.0), 1.0, ON_GAME.background);
        ui.outline(area.grown(width), width, ON_GAME.ink);
    }
}
