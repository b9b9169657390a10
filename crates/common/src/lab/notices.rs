//! What goes over everything else: the session's messages, and a script's pointer.

use super::theme::ON_GAME;
use super::ui::{PADDING, Ui, cut_top, padded};
use crate::DVec2;
use crate::picture::{Area, Shape};

/// The corners of the pointer and of its dark edge, from its tip.
const POINTER: [(f64, f64); 3] = [(0.0, 0.0), (0.0, 25.0), (17.0, 17.0)];
const POINTER_EDGE: [(f64, f64); 3] = [(-2.0, -5.0), (-2.0, 29.0), (22.0, 19.0)];

/// On a card at the top of `area`.
pub fn draw(ui: &mut Ui, notices: &[&str], area: Area) {
    let (theme, mut rest) = (ui.theme, padded(area));
    let lines = notices.iter().flat_map(|notice| notice.lines());
    let lines: Vec<_> = lines.flat_map(|line| theme.control().wrap(line, rest.w)).collect();
    if lines.is_empty() {
        return;
    }
    let pitch = theme.sizes.control + 3.0;
    ui.fill(Area { h: pitch * lines.len() as f64 + PADDING, ..area }, theme.colors.card);
    cut_top(&mut rest, PADDING / 2.0);
    for line in lines {
        ui.text(line.trim_end(), cut_top(&mut rest, pitch), theme.control());
    }
}

pub fn draw_pointer(ui: &mut Ui, tip: DVec2) {
    for (corners, color) in [(POINTER_EDGE, ON_GAME.background), (POINTER, ON_GAME.ink)] {
        ui.add(Shape::Triangle(corners.map(|corner| tip + DVec2::from(corner)), color));
    }
}
