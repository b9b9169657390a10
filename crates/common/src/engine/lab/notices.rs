//! The session's messages, and a script's pointer.

use super::theme::ON_GAME;
use super::ui::{PADDING, Ui, cut_top, padded};
use crate::DVec2;
use crate::engine::picture::{Shape, Style};

/// The corners of the pointer and of its dark edge, from its tip.
const POINTER: [(f64, f64); 3] = [(0.0, 0.0), (0.0, 25.0), (17.0, 17.0)];
const POINTER_EDGE: [(f64, f64); 3] = [(-2.0, -5.0), (-2.0, 29.0), (22.0, 19.0)];
const LINE_GAP: f64 = 2.0;

fn lines(style: Style, notices: &[String], width: f64) -> Vec<String> {
    let lines = notices.iter().flat_map(|notice| notice.lines());
    lines.flat_map(|line| style.wrap(line, width - 2.0 * PADDING)).collect()
}

/// Of a card of this width that holds them all.
pub fn height(style: Style, notices: &[String], width: f64) -> f64 {
    lines(style, notices, width).len() as f64 * (style.size + LINE_GAP) + LINE_GAP
}

/// The text shrinks to fit. What still does not fit is left out.
pub fn draw(ui: &mut Ui, notices: &[String]) {
    let (theme, area) = (ui.theme, ui.area);
    let mut style = theme.small().colored(theme.colors.ink);
    while style.size > theme.sizes.least && height(style, notices, area.w) > area.h.ceil() {
        style.size -= 1.0;
    }
    ui.fill(area, theme.colors.card);
    let (mut rest, pitch) = (padded(area), style.size + LINE_GAP);
    cut_top(&mut rest, (area.h - height(style, notices, area.w) + LINE_GAP).max(0.0) / 2.0);
    for line in lines(style, notices, area.w).iter().take((rest.h / pitch) as usize) {
        ui.text(line.trim_end(), cut_top(&mut rest, pitch), style);
    }
}

pub fn draw_pointer(ui: &mut Ui, tip: DVec2) {
    for (corners, color) in [(POINTER_EDGE, ON_GAME.background), (POINTER, ON_GAME.ink)] {
        ui.add(Shape::Triangle(corners.map(|corner| tip + DVec2::from(corner)), color));
    }
}
