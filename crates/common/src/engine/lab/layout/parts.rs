//! What a layout is made from, what it holds, and the steps that all three layouts share.

use crate::DVec2;
use crate::engine::lab::choices::{Choices, Show};
use crate::engine::lab::notices;
use crate::engine::lab::theme::Theme;
use crate::engine::lab::ui::{GAP, PADDING, SMALL_GAP, cut_bottom, cut_top};
use crate::engine::picture::Area;

/// The most that a 1366×768 display shows unscaled, beside a title bar and a task bar.
pub const SMALL_DISPLAY: DVec2 = DVec2::new(1350.0, 700.0);
/// A page with less room than this cannot hold a projector's letters.
const ROOM_TO_PROJECT: DVec2 = DVec2::new(640.0, 360.0);
/// However long the notices are, they take no more than this share of the game's height.
const MOST_FOR_NOTICES: f64 = 0.6;

/// All that decides the layout.
pub struct LayoutInput<'a> {
    pub game: DVec2,
    /// The size of a second game, to stand beside the first.
    pub beside: Option<DVec2>,
    pub is_race: bool,
    pub open: bool,
    pub projector: bool,
    pub is_touch: bool,
    /// What a web page has for the view. A window takes what it needs.
    pub room: Option<DVec2>,
    pub choices: &'a Choices,
    pub sliders: usize,
    pub values: usize,
    pub plots_values: bool,
    pub notices: &'a [String],
}

impl LayoutInput<'_> {
    /// The size of the game, or of both in a row.
    pub(super) fn games(&self) -> DVec2 {
        let Some(second) = self.beside else { return self.game };
        DVec2::new(self.game.x + GAP + second.x, self.game.y.max(second.y))
    }

    pub(super) fn shows_plots(&self) -> bool {
        let views = [Show::Plots, Show::Acceleration];
        self.plots_values || views.into_iter().any(|view| self.choices.shows(view))
    }

    pub(super) fn has_projector_text(&self) -> bool {
        self.projector && self.room.is_none_or(|room| room.cmpge(ROOM_TO_PROJECT).all())
    }
}

pub struct Layout {
    pub theme: Theme,
    pub size: DVec2,
    pub game: Area,
    pub beside: Option<Area>,
    /// The names of a race's programs.
    pub legend: Option<Area>,
    /// The table. Its text grows or shrinks to fill this.
    pub numbers: Option<Area>,
    pub plots: Option<Area>,
    /// The buttons that switch views, and the sliders.
    pub controls: Option<Area>,
    /// Only where the panels take turns.
    pub tabs: Option<Area>,
    /// The time buttons and the timeline.
    pub time_bar: Option<Area>,
    /// The keys, under everything else.
    pub hint_bar: Option<Area>,
    pub notices: Option<Area>,
}

impl Layout {
    pub(super) fn empty(theme: Theme, size: DVec2) -> Layout {
        Layout {
            theme,
            size,
            game: Area::sized(size),
            beside: None,
            legend: None,
            numbers: None,
            plots: None,
            controls: None,
            tabs: None,
            time_bar: None,
            hint_bar: None,
            notices: None,
        }
    }

    /// The height of the table of numbers, if a line of it is `line` high.
    pub(super) fn numbers_height(input: &LayoutInput, line: f64) -> f64 {
        Layout::lines_of_numbers(input.is_race) * line + 1.5 * PADDING
    }

    /// Two lines of headings, and then a line for each quantity and for speed, or two in a race.
    pub fn lines_of_numbers(is_race: bool) -> f64 {
        if is_race { 2.0 + 6.0 } else { 2.0 + 4.0 }
    }

    /// The games, with any notices under them, and a race's names on `legend_lines` above them.
    pub(super) fn place_stage(&mut self, input: &LayoutInput, mut stage: Area, legend_lines: f64) {
        self.place_notices(input, &mut stage);
        let legend = cut_top(&mut stage, self.legend_height(input, legend_lines));
        self.place_games(input, stage);
        let top = self.beside.map_or(self.game.y, |beside| beside.y.min(self.game.y));
        self.legend = input.is_race.then_some(Area { y: top - legend.h, ..legend });
    }

    pub(super) fn legend_height(&self, input: &LayoutInput, lines: f64) -> f64 {
        if input.is_race { lines * self.theme.line() + SMALL_GAP } else { 0.0 }
    }

    /// Notices take the place of the hints, or else the game shrinks to make room. Nothing that can
    /// be pressed is covered or moved.
    pub(super) fn place_notices(&mut self, input: &LayoutInput, stage: &mut Area) {
        if input.notices.is_empty() {
            return;
        }
        let height = |width| notices::height(self.theme.small(), input.notices, width);
        self.notices = self.hint_bar.take_if(|bar| height(bar.w) <= bar.h);
        if self.notices.is_none() {
            let height = height(stage.w).min(stage.h * MOST_FOR_NOTICES).round();
            self.notices = Some(cut_bottom(stage, height));
        }
    }

    /// Two games have one scale. They stand in a row, unless they are larger in a column.
    pub(super) fn place_games(&mut self, input: &LayoutInput, stage: Area) {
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
