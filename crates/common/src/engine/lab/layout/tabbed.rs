//! The game and one panel, whose contents take turns. The plots join them wherever there is room.

use super::parts::{Layout, LayoutInput};
use crate::DVec2;
use crate::engine::lab::buttons::TOOL_ROWS;
use crate::engine::lab::choices::Tab;
use crate::engine::lab::theme::{COMPACT, PROJECTOR, Theme};
use crate::engine::lab::ui::{SMALL_GAP, cut_bottom, cut_right, cut_top};
use crate::engine::picture::Area;

/// In a room that is this wide, and not upright, the panel is beside the game.
const NARROWEST_SIDEWAYS: f64 = 460.0;
/// There it has half the width, within these limits.
const PANEL_WIDTHS: (f64, f64) = (310.0, 400.0);
const PROJECTED_PANEL_WIDTHS: (f64, f64) = (400.0, 520.0);
/// Under the game it has this share of the height, or all that the game cannot use.
const PANEL_SHARE: f64 = 0.45;
/// Both in heights of small text.
const SHORTEST_TIME_BAR: f64 = 24.0;
const LOWEST_PLOTS: f64 = 11.0;

pub fn arrange(input: &LayoutInput, room: DVec2) -> Layout {
    let sizes = if input.has_projector_text() { PROJECTOR } else { COMPACT };
    let theme =
        Theme::new(input.projector, if input.is_touch { sizes.for_finger() } else { sizes });
    let mut layout = Layout::empty(theme, room);
    let mut stage = Area::sized(room);
    layout.hint_bar = (!input.is_touch).then(|| cut_bottom(&mut stage, theme.line()));
    stage = stage.grown(-SMALL_GAP);

    let is_sideways = room.x >= NARROWEST_SIDEWAYS && room.x > room.y;
    let legend_lines = if is_sideways { 2.0 } else { 1.0 };
    let panel = match is_sideways {
        true => cut_panel_beside(&mut layout, input, &mut stage),
        false => cut_panel_under(&mut layout, input, &mut stage),
    };
    layout.place_stage(input, stage, legend_lines);
    if let Some(tab) = input.choices.tab {
        fill_panel(&mut layout, input, tab, panel);
    }
    layout
}

fn cut_panel_beside(layout: &mut Layout, input: &LayoutInput, stage: &mut Area) -> Area {
    let theme = layout.theme;
    let (least, most) =
        if input.has_projector_text() { PROJECTED_PANEL_WIDTHS } else { PANEL_WIDTHS };
    let width = (stage.w / 2.0).round().clamp(least, most);
    // Under a narrow game, the timeline would be too short to drag, so it goes under both.
    if stage.w - width < SHORTEST_TIME_BAR * theme.sizes.small {
        layout.time_bar = Some(cut_row(stage, theme.time_button()));
    }
    let mut panel = cut_right(stage, width);
    cut_right(stage, SMALL_GAP);
    layout.time_bar.get_or_insert_with(|| cut_row(stage, theme.time_button()));
    layout.tabs = Some(cut_top(&mut panel, theme.sizes.button));
    cut_top(&mut panel, SMALL_GAP);
    panel
}

/// The tabs are at the very bottom, so they stay under the thumb when the panel's height changes.
fn cut_panel_under(layout: &mut Layout, input: &LayoutInput, stage: &mut Area) -> Area {
    let theme = layout.theme;
    layout.tabs = Some(cut_row(stage, theme.sizes.button));
    let for_both = stage.h - theme.time_button() - 2.0 * SMALL_GAP;
    let games = stage.w * input.games().y / input.games().x + layout.legend_height(input, 1.0);
    let offered = (for_both * PANEL_SHARE).max(for_both - games).floor();
    let height = match input.choices.tab {
        None => 0.0,
        Some(tab) if plots_join(input, theme, tab, offered) => offered,
        Some(tab) => height_of(tab, input, theme, offered),
    };
    let panel = cut_row(stage, height);
    layout.time_bar = Some(cut_row(stage, theme.time_button()));
    panel
}

fn fill_panel(layout: &mut Layout, input: &LayoutInput, tab: Tab, mut panel: Area) {
    let theme = layout.theme;
    let has_plots = plots_join(input, theme, tab, panel.h);
    let offered = panel.h - if has_plots { lowest_plots(theme) + SMALL_GAP } else { 0.0 };
    let own = cut_top(&mut panel, height_of(tab, input, theme, offered).min(offered));
    cut_top(&mut panel, SMALL_GAP);
    layout.plots = has_plots.then_some(panel);
    match tab {
        Tab::Numbers => layout.numbers = Some(own),
        Tab::Plots => layout.plots = Some(own),
        Tab::Sliders | Tab::Tools | Tab::Values => layout.controls = Some(own),
    }
}

fn plots_join(input: &LayoutInput, theme: Theme, tab: Tab, height: f64) -> bool {
    let own = match tab {
        Tab::Plots => return false,
        Tab::Numbers => Layout::numbers_height(input, theme.line()),
        Tab::Sliders | Tab::Tools | Tab::Values => {
            height_of(tab, input, theme, 2.0 * theme.slider_pitch())
        }
    };
    input.shows_plots() && height - own - SMALL_GAP >= lowest_plots(theme)
}

/// What a tab takes of the height that it is offered. It takes more if it cannot do with that.
fn height_of(tab: Tab, input: &LayoutInput, theme: Theme, offered: f64) -> f64 {
    match tab {
        Tab::Numbers => {
            let height = |line| Layout::numbers_height(input, line);
            offered.clamp(height(theme.sizes.least + 2.0), height(theme.line()))
        }
        Tab::Plots => offered.max(lowest_plots(theme)),
        Tab::Sliders => {
            let rows = ((offered + SMALL_GAP) / theme.slider_pitch()).floor();
            rows.clamp(1.0, input.sliders as f64) * theme.slider_pitch() - SMALL_GAP
        }
        Tab::Values => {
            let pitch = theme.sizes.button + SMALL_GAP;
            let rows = ((offered + SMALL_GAP) / pitch).floor().min(input.values as f64 + 1.0);
            rows.max(2.0) * pitch - SMALL_GAP
        }
        Tab::Tools => TOOL_ROWS as f64 * (theme.sizes.button + SMALL_GAP) - SMALL_GAP,
    }
}

fn lowest_plots(theme: Theme) -> f64 {
    LOWEST_PLOTS * theme.sizes.small
}

/// A row off the bottom, and a gap above it.
fn cut_row(rest: &mut Area, height: f64) -> Area {
    let row = cut_bottom(rest, height);
    cut_bottom(rest, SMALL_GAP);
    row
}
