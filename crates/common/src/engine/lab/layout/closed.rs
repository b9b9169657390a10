//! With the lab closed: the game, and two lines of hints under it.

use super::parts::{Layout, LayoutInput, SMALL_DISPLAY};
use crate::DVec2;
use crate::engine::lab::theme::{COMPACT, DESK, PROJECTOR, Theme};
use crate::engine::lab::ui::cut_bottom;
use crate::engine::picture::Area;

/// The hints under a small game need this width, in a projector's letters.
const NARROWEST_PROJECTED: f64 = 760.0;

/// The game alone, at its own size.
pub fn bare(input: &LayoutInput) -> Layout {
    let mut layout = Layout::empty(Theme::new(false, DESK), input.games());
    layout.place_games(input, layout.game);
    layout
}

pub fn arrange(input: &LayoutInput) -> Layout {
    let mut layout = if input.has_projector_text() { projected(input) } else { at_own_size(input) };
    let mut stage = Area::sized(layout.size);
    layout.hint_bar = Some(cut_bottom(&mut stage, hints_height(layout.theme)));
    layout.place_notices(input, &mut stage);
    layout.place_games(input, stage);
    layout
}

fn hints_height(theme: Theme) -> f64 {
    2.0 * theme.line() - 2.0
}

/// The game is as large as a small display, or the page, allows.
fn projected(input: &LayoutInput) -> Layout {
    let theme = Theme::new(true, PROJECTOR);
    let room = input.room.map_or(SMALL_DISPLAY, |room| room.min(SMALL_DISPLAY));
    let hints = DVec2::Y * hints_height(theme);
    let mut stage = Area::sized(room - hints).fit(input.games()).size().floor();
    stage.x = stage.x.max(NARROWEST_PROJECTED.min(room.x));
    Layout::empty(theme, stage + hints)
}

fn at_own_size(input: &LayoutInput) -> Layout {
    let mut theme = Theme::new(input.projector, DESK);
    let size = |theme| input.games() + DVec2::Y * hints_height(theme);
    if let Some(room) = input.room {
        // The page will shrink the view, and the hints should stay readable.
        let shrinking = (size(theme) / room).max_element();
        theme = theme.with_text_scaled((shrinking * COMPACT.normal / DESK.normal).max(1.0));
    }
    Layout::empty(theme, size(theme))
}
