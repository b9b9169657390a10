//! Three columns: the game, the readings (numbers and plots), and the controls.
//!
//! A view that is switched off gives its room to the others, and never changes the window's size.

use super::parts::{Layout, LayoutInput, SMALL_DISPLAY};
use crate::DVec2;
use crate::engine::lab::choices::Show;
use crate::engine::lab::theme::{COMPACT, DESK, PROJECTOR, Sizes, Theme};
use crate::engine::lab::ui::{GAP, SMALL_GAP, cut_bottom, cut_left, cut_right, cut_top};
use crate::engine::picture::Area;

const NARROWEST_STAGE: f64 = 200.0;
/// The numbers grow into spare room, up to this many times their size.
const MOST_GROWTH: f64 = 1.3;
const LEGEND_LINES: f64 = 2.0;

/// The least room in a page for each set of columns.
const ROOM_FOR_DESK: DVec2 = DVec2::new(1000.0, 560.0);
const ROOM_FOR_PROJECTOR: DVec2 = DVec2::new(1200.0, 560.0);
const ROOM_FOR_COMPACT: DVec2 = DVec2::new(720.0, 400.0);
/// Compact columns are used only if they leave the game this share of its full height, or this width.
const HIGH_ENOUGH: f64 = 0.7;
const WIDE_ENOUGH: f64 = 420.0;

/// The view's size and text, the widths of two columns, and the heights of two bars.
#[derive(Clone, Copy)]
pub struct Columns {
    size: DVec2,
    sizes: Sizes,
    readings: f64,
    controls: f64,
    time_bar: f64,
    hint_bar: f64,
}

const AT_A_DESK: Columns = Columns {
    size: DVec2::new(1344.0, 680.0),
    sizes: DESK,
    readings: 366.0,
    controls: 288.0,
    time_bar: 38.0,
    hint_bar: 44.0,
};

const PROJECTED: Columns = Columns {
    size: SMALL_DISPLAY,
    sizes: PROJECTOR,
    readings: 480.0,
    controls: 310.0,
    time_bar: 42.0,
    hint_bar: 30.0,
};

const IN_A_SMALL_PAGE: Columns = Columns {
    size: ROOM_FOR_COMPACT,
    sizes: COMPACT,
    readings: 260.0,
    controls: 230.0,
    time_bar: 36.0,
    hint_bar: 22.0,
};

/// A window is no wider than its game needs.
pub fn in_window(input: &LayoutInput) -> Columns {
    let mut columns = if input.projector { PROJECTED } else { AT_A_DESK };
    if !input.projector && !input.is_race {
        columns.size.x =
            columns.size.x.min(columns.wanted_by_games(input) + columns.beside_games());
    }
    columns
}

/// Nothing, if the page is too small for columns, or a finger is too large for their buttons.
pub fn in_page(input: &LayoutInput, room: DVec2) -> Option<Columns> {
    let has_room = |least: DVec2| room.cmpge(least).all();
    if input.is_touch {
        None
    } else if input.projector {
        // The page may enlarge a projector's text, but must not shrink it.
        has_room(ROOM_FOR_PROJECTOR).then(|| Columns { size: room.min(SMALL_DISPLAY), ..PROJECTED })
    } else if has_room(ROOM_FOR_DESK) {
        Some(in_window(input))
    } else {
        let columns = Columns { size: room, ..IN_A_SMALL_PAGE };
        let for_games = (columns.wanted_by_games(input) * HIGH_ENOUGH).min(WIDE_ENOUGH);
        let needed = for_games.max(NARROWEST_STAGE) + columns.beside_games();
        (has_room(ROOM_FOR_COMPACT) && needed <= room.x).then_some(columns)
    }
}

pub fn arrange(input: &LayoutInput, columns: Columns) -> Layout {
    let mut layout = Layout::empty(Theme::new(input.projector, columns.sizes), columns.size);
    let mut rest = Area::new(GAP, GAP, columns.size.x - 2.0 * GAP, columns.height());
    layout.time_bar = Some(Area { y: rest.bottom() + GAP, h: columns.time_bar, ..rest });
    layout.hint_bar = Some(cut_bottom(&mut Area::sized(columns.size), columns.hint_bar));

    let has_readings = columns.has_readings_column(input);
    let panels = match (has_readings, input.choices.shows(Show::Numbers)) {
        (true, _) => columns.readings + GAP + columns.controls,
        (false, true) => columns.readings,
        (false, false) => columns.controls,
    };
    let stage_width = columns.wanted_by_games(input).min(rest.w - GAP - panels);
    let mut stage = cut_left(&mut rest, stage_width);
    cut_left(&mut rest, GAP);

    if has_readings {
        layout.controls = Some(cut_right(&mut rest, columns.controls));
        cut_right(&mut rest, GAP);
        place_readings(&mut layout, input, &mut stage, rest, columns.readings);
    } else {
        layout.numbers = input
            .choices
            .shows(Show::Numbers)
            .then(|| numbers_under(&mut rest, input, layout.theme));
        layout.controls = Some(rest);
    }
    layout.place_stage(input, stage, LEGEND_LINES);
    layout
}

impl Columns {
    /// Of each column.
    fn height(&self) -> f64 {
        self.size.y - self.hint_bar - self.time_bar - 3.0 * GAP + SMALL_GAP
    }

    /// The width of both other columns, with all the gaps and margins.
    fn beside_games(&self) -> f64 {
        self.readings + self.controls + 4.0 * GAP
    }

    /// The width at which the games would fill their column's height.
    fn wanted_by_games(&self, input: &LayoutInput) -> f64 {
        let legend = Layout::empty(Theme::new(false, self.sizes), self.size)
            .legend_height(input, LEGEND_LINES);
        let width = (input.games().x * (self.height() - legend) / input.games().y).round();
        width.max(if input.is_race { self.readings } else { NARROWEST_STAGE })
    }

    /// With no plots, a game that needs the room gets it, and the numbers go under the controls.
    fn has_readings_column(&self, input: &LayoutInput) -> bool {
        let game_is_cramped = self.wanted_by_games(input) + self.beside_games() > self.size.x;
        let controls_are_full = input.is_race && input.choices.more_tools;
        let can_share = game_is_cramped && !controls_are_full && self.size.y >= ROOM_FOR_DESK.y;
        input.shows_plots() || (input.choices.shows(Show::Numbers) && !can_share)
    }
}

/// The numbers go above the plots. On a projector they go under a wide game, if they fit there.
fn place_readings(
    layout: &mut Layout,
    input: &LayoutInput,
    stage: &mut Area,
    mut column: Area,
    usual_width: f64,
) {
    let (theme, plots) = (layout.theme, input.shows_plots());
    let under_game = stage.h - stage.fit(input.game).h - SMALL_GAP;
    let fits_under_game = under_game >= Layout::numbers_height(input, theme.line());
    layout.numbers = input.choices.shows(Show::Numbers).then(|| {
        if input.projector && !input.is_race && fits_under_game {
            return numbers_under(stage, input, theme);
        }
        let is_crowded = plots
            && (input.is_race || input.plots_values || input.choices.shows(Show::Acceleration));
        let growth =
            (column.w / usual_width).clamp(1.0, if is_crowded { 1.0 } else { MOST_GROWTH });
        let line = theme.with_text_scaled(growth).line();
        let numbers = cut_top(&mut column, Layout::numbers_height(input, line));
        cut_top(&mut column, SMALL_GAP);
        numbers
    });
    layout.plots = plots.then_some(column);
}

fn numbers_under(rest: &mut Area, input: &LayoutInput, theme: Theme) -> Area {
    let numbers = cut_bottom(rest, Layout::numbers_height(input, theme.line()));
    cut_bottom(rest, SMALL_GAP);
    numbers
}
