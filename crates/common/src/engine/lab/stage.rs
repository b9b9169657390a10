//! One game's picture, with all that the lab marks on it.

use super::arrows::Arrows;
use super::choices::{Choices, Show};
use super::track::{Role, Track};
use super::ui::Ui;
use super::viewport::Viewport;
use super::{boxes, dots, grid, heights, numbers, ruler};
use crate::engine::picture::Shape;
use crate::engine::timeline::Playback;

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub viewport: Viewport,
    pub now: &'a Playback,
    /// Whose game it is, if there are two side by side.
    pub owner: Option<Role>,
}

impl Stage<'_> {
    /// Those of the paths that belong on this game.
    pub fn own_tracks<'t>(&self, tracks: &[Track<'t>]) -> Vec<Track<'t>> {
        let belongs = |track: &&Track| self.owner.is_none_or(|owner| owner == track.role);
        tracks.iter().filter(belongs).map(|track| track.between_restarts()).collect()
    }

    /// `drawn` is what the game itself drew. The first tags get the best places.
    pub fn mark(&self, ui: &mut Ui, choices: &Choices, tracks: &[Track], drawn: &[Shape]) {
        let (viewport, now, own_tracks) = (&self.viewport, self.now, self.own_tracks(tracks));
        numbers::draw_if_lost(ui, now);
        if let Some(owner) = self.owner {
            let style = ui.theme.large().colored(owner.color(&ui.theme.colors));
            let top_right = viewport.area.corner().with_x(viewport.area.right());
            ui.tag(owner.sign().to_string(), top_right, style);
        }
        if choices.shows(Show::Grid) {
            grid::draw(ui, viewport, now);
        }
        if choices.shows(Show::Boxes) {
            boxes::draw(ui, viewport, &boxes::boxes_of(now, drawn));
        }
        if choices.shows(Show::Path) {
            own_tracks.iter().for_each(|&track| dots::draw(ui, viewport, now, track));
        }
        if choices.shows(Show::Heights) {
            for &track in own_tracks.iter().rev() {
                heights::draw(ui, viewport, now, track, own_tracks.len() == 1);
            }
        }
        if let Some(ends) = choices.ruler.filter(|_| choices.shows(Show::Ruler)) {
            ruler::draw(ui, viewport, now, ends);
        }
        let (whole, components) = (choices.shows(Show::Arrows), choices.shows(Show::Components));
        Arrows { viewport, now, whole, components }.draw(ui, tracks);
    }
}
