//! One game's picture, with all that the lab marks on it.

use super::arrows::Arrows;
use super::choices::{Choices, Show};
use super::lens::Lens;
use super::sheet::Sheet;
use super::track::{Role, Track};
use super::{boxes, dots, grid, heights, numbers, ruler};
use crate::picture::Shape;
use crate::timeline::Playback;

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub lens: Lens,
    pub now: &'a Playback,
    /// Whose game it is, if there are two side by side.
    pub owner: Option<Role>,
}

impl Stage<'_> {
    /// Those of the paths that belong on this game.
    pub fn own_tracks<'t>(&self, tracks: &[Track<'t>]) -> Vec<Track<'t>> {
        let is_rivals = |role| role == Role::Rival;
        let belongs = |track: &&Track| {
            self.owner.is_none_or(|owner| is_rivals(owner) == is_rivals(track.role))
        };
        tracks.iter().filter(belongs).map(|track| track.this_life()).collect()
    }

    /// `drawn` is what the game itself drew. The first tags get the best places.
    pub fn mark(&self, sheet: &mut Sheet, choices: &Choices, tracks: &[Track], drawn: &[Shape]) {
        let (lens, now, own_tracks) = (&self.lens, self.now, self.own_tracks(tracks));
        numbers::draw_if_lost(sheet, now);
        if let Some(owner) = self.owner {
            let style = sheet.theme.large().colored(owner.color(&sheet.theme.colors));
            let top_right = lens.area.corner().with_x(lens.area.right());
            sheet.tag(owner.sign().to_string(), top_right, style);
        }
        if choices.shows(Show::Grid) {
            grid::draw(sheet, lens, now);
        }
        if choices.shows(Show::Boxes) {
            boxes::draw(sheet, lens, &boxes::boxes_of(now, drawn));
        }
        if choices.shows(Show::Path) {
            own_tracks.iter().for_each(|&track| dots::draw(sheet, lens, now, track));
        }
        if choices.shows(Show::Heights) {
            for &track in own_tracks.iter().rev() {
                heights::draw(sheet, lens, now, track, own_tracks.len() == 1);
            }
        }
        if let Some(ends) = choices.ruler.filter(|_| choices.shows(Show::Ruler)) {
            ruler::draw(sheet, lens, now, ends);
        }
        let (whole, components) = (choices.shows(Show::Arrows), choices.shows(Show::Components));
        Arrows { lens, now, whole, components }.draw(sheet, tracks);
    }
}
