//! The height of each jump, marked at its top.

use super::theme::ON_GAME;
use super::track::{Role, Track};
use super::ui::Ui;
use super::units::length;
use super::viewport::{Viewport, y_points_down};
use crate::DVec2;
use crate::timeline::{Playback, Sample};
use language::tr;

/// Anything lower is a wobble.
const LOWEST_JUMP: f64 = 1.0;
/// A body that stays at the top for longer has landed there, or was only walking upwards.
const MOST_FRAMES_AT_THE_TOP: usize = 3;
/// Of each path, those that are nearest to now.
const MOST_MARKED: usize = 2;
const BAR_REACH: f64 = 14.0;

struct Jump {
    take_off: Sample,
    top: Sample,
}

impl Jump {
    fn height(&self) -> f64 {
        (self.top.position.y - self.take_off.position.y).abs()
    }
}

/// Each rise that is seen from its start, and is followed by a fall.
fn jumps(track: Track) -> Vec<Jump> {
    let up = if y_points_down(track.now) { -1.0 } else { 1.0 };
    let (mut found, mut rise, mut still) = (Vec::new(), None::<Jump>, 0);
    // The first samples may be the middle of a jump.
    let starts_here = |first: &Sample| first.frame == 0 || first.velocity.y * up <= 0.0;
    let mut saw_start = track.samples.first().is_some_and(starts_here);
    for pair in track.samples.windows(2) {
        let (before, after) = (pair[0], pair[1]);
        let climb = (after.position.y - before.position.y) * up;
        still = if climb == 0.0 { still + 1 } else { 0 };
        if after.wrapped[1] || after.restarted || still > MOST_FRAMES_AT_THE_TOP {
            rise = None;
        } else if climb > 0.0 && saw_start {
            rise.get_or_insert(Jump { take_off: before, top: after }).top = after;
        } else if climb < 0.0 {
            found.extend(rise.take().filter(|jump| jump.height() >= LOWEST_JUMP));
        }
        saw_start = !after.wrapped[1] && (saw_start || climb <= 0.0);
    }
    found
}

/// `camera` is the game that the path is drawn on. A path that is `alone` needs no sign.
pub fn draw(ui: &mut Ui, viewport: &Viewport, camera: &Playback, track: Track, alone: bool) {
    let (theme, mut jumps) = (ui.theme, jumps(track));
    let from_now = |jump: &Jump| (jump.top.time - track.now.sample.time).abs();
    jumps.retain(|jump| viewport.area.contains(viewport.place(camera, jump.top.position)));
    jumps.sort_by(|a, b| from_now(a).total_cmp(&from_now(b)));
    jumps.truncate(if alone { MOST_MARKED } else { 1 });

    for jump in jumps {
        let top = viewport.place(camera, jump.top.position);
        let foot = top
            .with_y(viewport.place(camera, jump.take_off.position).y.min(viewport.area.bottom()));
        let (bar, stroke) = (DVec2::X * BAR_REACH * theme.sizes.stroke, theme.sizes.stroke);
        for (width, color) in [(stroke + 3.0, ON_GAME.background), (stroke + 1.0, ON_GAME.ink)] {
            for [from, to] in [[top - bar, top + bar], [top, foot], [foot - bar, foot + bar]] {
                ui.line(vec![from, to], width, color);
            }
        }
        let height = length((jump.height() * 10.0).round() / 10.0);
        let (sign, color) = match track.role {
            _ if track.is_old => ("○", theme.colors.old),
            Role::Leader => (track.role.sign(), theme.colors.ink),
            Role::Follower => (track.role.sign(), theme.colors.follower),
        };
        let words = tr!("{height} px", height);
        let text = if alone { words } else { format!("{sign} {words}") };
        let style = theme.normal().bold().colored(color);
        ui.tag(text, top - DVec2::Y * style.size, style);
    }
}
