//! Where each part of the view is. The window scales the whole of it.

use super::choices::{Choices, Show, Tab};
use super::theme::Theme;
use super::ui::{PADDING, cut_bottom, cut_left, cut_right, cut_top};
use crate::DVec2;
use crate::picture::Area;

/// The most that a 1366×768 display shows unscaled, beside a title bar and a task bar.
const SMALL_DISPLAY: DVec2 = DVec2::new(1350.0, 700.0);
/// In less room than this, the panels take turns.
const ROOM_FOR_COLUMNS: DVec2 = DVec2::new(1000.0, 560.0);
pub const LEAST_ROOM: DVec2 = DVec2::new(280.0, 240.0);

const GAP: f64 = 10.0;
pub const SMALL_GAP: f64 = 4.0;
const NARROWEST_STAGE: f64 = 200.0;
/// The hint bar of keys under a small game needs this much, in a projector's letters.
const NARROWEST_PROJECTED: f64 = 760.0;
/// The numbers grow into spare room, up to this many times their size.
const MOST_GROWTH: f64 = 1.3;

/// The sizes of the lab when its parts stand side by side.
struct Columns {
    size: DVec2,
    readings: f64,
    controls: f64,
    time_bar: f64,
    hint_bar: f64,
}

const AT_A_DESK: Columns = Columns {
    size: DVec2::new(1344.0, 680.0),
    readings: 366.0,
    controls: 288.0,
    time_bar: 38.0,
    hint_bar: 44.0,
};

const PROJECTED: Columns = Columns {
    size: SMALL_DISPLAY,
    readings: 480.0,
    controls: 310.0,
    time_bar: 42.0,
    hint_bar: 30.0,
};

/// The tabbed panel: under the game it has a share of the height, and beside it of the width.
const PANEL_SHARE: DVec2 = DVec2::new(0.5, 0.38);
const SMALLEST_PANEL: DVec2 = DVec2::new(310.0, 196.0);
const WIDEST_PANEL: f64 = 400.0;
const NARROWEST_SIDEWAYS: f64 = 460.0;
const SHORTEST_TIME_BAR: f64 = 320.0;
/// The plots join the numbers in their tab if they can have this height.
const LOWEST_PLOTS: f64 = 170.0;

/// All that decides the layout.
pub struct LayoutInput<'a> {
    pub game: DVec2,
    /// The size of a second game, to stand beside the first.
    pub beside: Option<DVec2>,
    pub is_race: bool,
    pub open: bool,
    pub projector: bool,
    /// What a web page has for the view. A window takes what it needs.
    pub room: Option<DVec2>,
    pub choices: &'a Choices,
}

pub struct Layout {
    pub theme: Theme,
    pub size: DVec2,
    pub is_narrow: bool,
    pub game: Area,
    pub beside: Option<Area>,
    /// The names of a race's programs.
    pub legend: Option<Area>,
    /// The table, and how many times its usual size it is.
    pub numbers: Option<(Area, f64)>,
    pub plots: Option<Area>,
    /// The buttons that switch views, and the sliders.
    pub controls: Option<Area>,
    pub tabs: Option<Area>,
    /// The time buttons and the timeline.
    pub time_bar: Option<Area>,
    /// The keys, under everything else.
    pub hint_bar: Option<Area>,
}

impl Layout {
    pub fn new(input: &LayoutInput) -> Layout {
        match input.room.filter(|room| room.cmplt(ROOM_FOR_COLUMNS).any()) {
            _ if !input.open => Layout::closed(input),
            Some(room) => Layout::tabbed(input, room),
            None => Layout::in_columns(input),
        }
    }

    fn empty(theme: Theme, size: DVec2) -> Layout {
        Layout {
            theme,
            size,
            is_narrow: false,
            game: Area::sized(size),
            beside: None,
            legend: None,
            numbers: None,
            plots: None,
            controls: None,
            tabs: None,
            time_bar: None,
            hint_bar: None,
        }
    }

    /// The game alone, at its own size.
    pub fn bare(input: &LayoutInput) -> Layout {
        let mut layout = Layout::empty(Theme::new(false, false), input.games());
        layout.place_games(input, layout.game);
        layout
    }

    fn closed(input: &LayoutInput) -> Layout {
        let (mut theme, mut stage) = (Theme::new(input.projector, false), input.games());
        let mut hint_bar = 2.0 * theme.line() - 2.0;
        if input.projector {
            stage = Area::sized(SMALL_DISPLAY - DVec2::Y * hint_bar).fit(stage).size().floor();
            stage.x = stage.x.max(NARROWEST_PROJECTED);
        } else if let Some(room) = input.room {
            // The page will shrink the view, and the hint bar should stay readable.
            let readable = Theme::new(false, true).sizes.normal / theme.sizes.normal;
            let growth = (readable * ((stage + DVec2::Y * hint_bar) / room).max_element()).max(1.0);
            (theme, hint_bar) = (theme.with_text_scaled(growth), (hint_bar * growth).round());
        }
        let mut layout = Layout::empty(theme, stage + DVec2::Y * hint_bar);
        layout.is_narrow = input.room.is_some_and(|room| room.x < SMALLEST_PANEL.x * 2.0);
        layout.hint_bar = Some(Area::new(0.0, stage.y, stage.x, hint_bar));
        layout.place_games(input, Area::sized(stage));
        layout
    }

    /// The game, the readings and the controls. Switching a view never changes the window's size.
    fn in_columns(input: &LayoutInput) -> Layout {
        let columns = if input.projector { PROJECTED } else { AT_A_DESK };
        let mut layout = Layout::empty(Theme::new(input.projector, false), columns.size);
        let height = columns.size.y - columns.hint_bar - columns.time_bar - 3.0 * GAP + SMALL_GAP;
        let games_height = height - layout.legend_height(input);
        let wanted = (input.games().x * games_height / input.games().y).round();
        let wanted = wanted.max(if input.is_race { columns.readings } else { NARROWEST_STAGE });
        let panels = columns.readings + columns.controls + 4.0 * GAP;
        if !input.projector && !input.is_race {
            layout.size.x = layout.size.x.min(wanted + panels);
        }

        let rest = Area::new(GAP, GAP, layout.size.x - 2.0 * GAP, height);
        layout.time_bar = Some(Area { y: rest.bottom() + GAP, h: columns.time_bar, ..rest });
        layout.hint_bar = Some(cut_bottom(&mut Area::sized(layout.size), columns.hint_bar));

        layout.share_out(input, &columns, rest, wanted);
        layout
    }

    /// Gives the games as much of their `wanted` width as the views that are on can spare.
    fn share_out(&mut self, input: &LayoutInput, columns: &Columns, mut rest: Area, wanted: f64) {
        let (numbers, plots) = (input.choices.shows(Show::Numbers), input.shows_plots());
        let both_columns = columns.readings + GAP + columns.controls;
        let is_cramped = wanted + GAP + both_columns > rest.w;
        let can_stack = is_cramped && !(input.is_race && input.choices.more_tools);
        let has_readings = plots || (numbers && !can_stack);
        let kept = match (has_readings, numbers) {
            (true, _) => both_columns,
            (false, true) => columns.readings,
            (false, false) => columns.controls,
        };
        let stage_width = wanted.min(rest.w - kept - GAP);
        let mut stage = cut_left(&mut rest, stage_width);
        cut_left(&mut rest, GAP);
        if has_readings {
            self.controls = Some(cut_right(&mut rest, columns.controls));
            cut_right(&mut rest, GAP);
        }

        let height = self.numbers_height(input, 1.0);
        let spare = stage.h - stage.fit(input.game).h - SMALL_GAP;
        if numbers && !has_readings {
            self.numbers = Some((cut_bottom(&mut rest, height), 1.0));
            cut_bottom(&mut rest, SMALL_GAP);
        } else if numbers && input.projector && !input.is_race && spare >= height {
            // Under a wide game, which leaves the plots a whole column.
            self.numbers = Some((cut_bottom(&mut stage, height), 1.0));
            cut_bottom(&mut stage, SMALL_GAP);
        } else if numbers {
            let is_crowded = plots && (input.is_race || input.choices.shows(Show::Acceleration));
            let growth =
                (rest.w / columns.readings).clamp(1.0, if is_crowded { 1.0 } else { MOST_GROWTH });
            self.numbers = Some((cut_top(&mut rest, self.numbers_height(input, growth)), growth));
            cut_top(&mut rest, SMALL_GAP);
        }
        self.plots = plots.then_some(rest);
        self.controls = self.controls.or(Some(rest));
        self.place_stage(input, stage);
    }

    /// The game and one panel: under it if the room is upright, and otherwise beside it.
    fn tabbed(input: &LayoutInput, room: DVec2) -> Layout {
        let mut layout = Layout::empty(Theme::new(input.projector, true), room);
        layout.is_narrow = true;
        let mut stage = Area::sized(room).grown(-SMALL_GAP);
        let wanted = (room * PANEL_SHARE).max(SMALLEST_PANEL).round();
        let mut panel = match room.x >= NARROWEST_SIDEWAYS && room.x > room.y {
            true => layout.cut_panel_beside(&mut stage, wanted.x.min(WIDEST_PANEL)),
            false => layout.cut_panel_under(&mut stage, input, wanted.y.min(room.y / 2.0)),
        };
        layout.place_stage(input, stage);

        match input.choices.tab {
            Some(Tab::Numbers) => {
                let height = layout.numbers_height(input, 1.0).min(panel.h);
                layout.numbers = Some((cut_top(&mut panel, height), 1.0));
                cut_top(&mut panel, SMALL_GAP);
                layout.plots = (panel.h >= LOWEST_PLOTS && input.shows_plots()).then_some(panel);
            }
            Some(Tab::Plots) => layout.plots = Some(panel),
            Some(Tab::Sliders | Tab::Tools) => layout.controls = Some(panel),
            None => {}
        }
        layout
    }

    fn cut_panel_beside(&mut self, stage: &mut Area, width: f64) -> Area {
        // Under a narrow game, the timeline would be too short to drag.
        if stage.w - width < SHORTEST_TIME_BAR {
            self.time_bar = Some(self.cut_row(stage));
        }
        let mut panel = cut_right(stage, width);
        cut_right(stage, SMALL_GAP);
        self.time_bar = self.time_bar.or_else(|| Some(self.cut_row(stage)));
        self.tabs = Some(cut_top(&mut panel, self.theme.sizes.button));
        cut_top(&mut panel, SMALL_GAP);
        panel
    }

    /// The tabs are at the very bottom, so they stay under the thumb when the panel's height changes.
    fn cut_panel_under(&mut self, stage: &mut Area, input: &LayoutInput, height: f64) -> Area {
        self.tabs = Some(self.cut_row(stage));
        let height = match input.choices.tab {
            None => 0.0,
            Some(Tab::Numbers) => height.min(self.numbers_height(input, 1.0)),
            Some(_) => height,
        };
        let panel = cut_bottom(stage, height);
        cut_bottom(stage, SMALL_GAP);
        self.time_bar = Some(self.cut_row(stage));
        panel
    }

    /// A row of buttons, off the bottom.
    fn cut_row(&self, rest: &mut Area) -> Area {
        let row = cut_bottom(rest, self.theme.sizes.button);
        cut_bottom(rest, SMALL_GAP);
        row
    }

    fn legend_height(&self, input: &LayoutInput) -> f64 {
        if input.is_race { 2.0 * self.theme.line() + SMALL_GAP } else { 0.0 }
    }

    /// Two lines of headings, and then a line for each quantity and for speed, or two in a race.
    fn numbers_height(&self, input: &LayoutInput, growth: f64) -> f64 {
        let lines = if input.is_race { 2.0 + 6.0 } else { 2.0 + 4.0 };
        lines * self.theme.with_text_scaled(growth).line() + 1.5 * PADDING
    }

    /// The games, with a race's names just above them.
    fn place_stage(&mut self, input: &LayoutInput, mut stage: Area) {
        let legend = cut_top(&mut stage, self.legend_height(input));
        self.place_games(input, stage);
        let top = self.beside.map_or(self.game.y, |beside| beside.y.min(self.game.y));
        self.legend = input.is_race.then_some(Area { y: top - legend.h, ..legend });
    }

    /// Two games have one scale. They stand in a row, unless they are larger in a column.
    fn place_games(&mut self, input: &LayoutInput, stage: Area) {
        let stage = Area { w: stage.w.max(1.0), h: stage.h.max(1.0), ..stage };
        let Some(second) = input.beside else {
            self.game = stage.fit(input.game);
            return;
        };
        let in_row = input.games();
        let in_column = DVec2::new(input.game.x.max(second.x), input.game.y + GAP + second.y);
        let scale = |both: DVec2| (stage.size() / both).min_element();
        let (both, second_corner) = match scale(in_row) >= scale(in_column) {
            true => (in_row, DVec2::X * (input.game.x + GAP)),
            false => (in_column, DVec2::Y * (input.game.y + GAP)),
        };
        let (corner, scale) = (stage.fit(both).corner(), scale(both));
        self.game = Area::sized(input.game).placed(corner, scale);
        self.beside = Some(Area::sized(second).placed(corner + second_corner * scale, scale));
    }
}

impl LayoutInput<'_> {
    /// The size of the game, or of both in a row.
    fn games(&self) -> DVec2 {
        let both =
            |second: DVec2| DVec2::new(self.game.x + GAP + second.x, self.game.y.max(second.y));
        self.beside.map_or(self.game, both)
    }

    fn shows_plots(&self) -> bool {
        self.choices.shows(Show::Plots) || self.choices.shows(Show::Acceleration)
    }
}

/// The point that is `share` of the way along a track.
pub fn point_on(track: Area, share: f64) -> DVec2 {
    DVec2::new(track.x + track.w * share.clamp(0.0, 1.0), track.centre().y)
}

pub fn share_of(track: Area, point: DVec2) -> f64 {
    ((point.x - track.x) / track.w).clamp(0.0, 1.0)
}
