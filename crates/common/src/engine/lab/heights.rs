//! The height of each jump, marked at its top.

use super::path::MOMENT;
use super::theme::ON_GAME;
use super::track::{Role, Track};
use super::ui::Ui;
use super::units::DisplayUnits;
use super::viewport::{Viewport, y_points_down};
use crate::DVec2;
use crate::engine::timeline::{Playback, Sample};
use language::tr;

/// Anything lower, in pixels, is a wobble.
const LOWEST_JUMP: f64 = 1.0;
/// A body that stays at the top for longer has landed there, or was only walking upwards.
const MOST_FRAMES_AT_THE_TOP: usize = 3;
const MOST_MARKED: usize = 2;
const BAR_REACH: f64 = 14.0;

struct Jump {
    take_off: Sample,
    top: Sample,
    /// The time at which it stopped falling.
    end: f64,
    /// How far it rose on its first frame.
    first_climb: f64,
    /// It rose less on its second frame, as a thrown body does and a walking one does not.
    slows_down: bool,
}

impl Jump {
    fn height(&self) -> f64 {
        (self.top.position.y - self.take_off.position.y).abs()
    }
}

/// Each rise that is seen from its start, and ends in a fall or on a ledge. The second value is the
/// time at which a last rise began, if its end is not on show.
fn jumps(track: Track) -> (Vec<Jump>, Option<f64>) {
    let up = if y_points_down(track.now) { -1.0 } else { 1.0 };
    let (mut found, mut rise, mut still) = (Vec::<Jump>::new(), None::<Jump>, 0);
    // The first samples may be the middle of a jump.
    let starts_here = |first: &Sample| first.frame == 0 || first.velocity.y * up <= 0.0;
    let mut saw_start = track.samples.first().is_some_and(starts_here);
    for pair in track.samples.windows(2) {
        let (before, after) = (pair[0], pair[1]);
        let climb = (after.position.y - before.position.y) * up;
        still = if climb == 0.0 { still + 1 } else { 0 };
        rise.iter_mut().for_each(|jump| jump.end = after.time);
        if after.wrapped[1] || after.restarted {
            rise = None;
        } else if climb > 0.0 && saw_start {
            let new = Jump {
                take_off: before,
                top: after,
                end: after.time,
                first_climb: climb,
                slows_down: false,
            };
            let jump = rise.get_or_insert(new);
            jump.slows_down |=
                after.frame == jump.take_off.frame + 2 && climb < jump.first_climb - MOMENT;
            jump.top = after;
        } else if climb < 0.0 {
            found.extend(rise.take());
            // A later fall, off a ledge, is not part of it.
            if let Some(jump) = found.last_mut().filter(|jump| jump.end >= before.time) {
                jump.end = after.time;
            }
        } else if still > MOST_FRAMES_AT_THE_TOP {
            found.extend(rise.take().filter(|jump| jump.slows_down));
        }
        saw_start = !after.wrapped[1] && (saw_start || climb <= 0.0);
    }
    found.retain(|jump| jump.height() * track.now.pixels_per_unit() >= LOWEST_JUMP);
    (found, rise.map(|rise| rise.take_off.time))
}

/// The jump that the body is in, or else the next, or else the last. A path that is `alone` has one
/// more. Where paths are compared, an earlier jump never stands in for one whose top is not on show.
fn jumps_to_mark(track: Track, alone: bool) -> Vec<Jump> {
    let ((mut jumps, unfinished), now) = (jumps(track), track.now.sample.time + MOMENT);
    if !alone && unfinished.is_some_and(|take_off| take_off <= now) {
        return Vec::new();
    }
    let wanted = if alone { MOST_MARKED } else { 1 };
    let over = jumps.partition_point(|jump| jump.end < now);
    jumps.drain(..over.min(jumps.len().saturating_sub(wanted)));
    jumps.truncate(wanted);
    jumps
}

/// `camera` is the game that the path is drawn on. A path that is `alone` needs no sign.
pub fn draw(ui: &mut Ui, viewport: &Viewport, camera: &Playback, track: Track, alone: bool) {
    let theme = ui.theme;
    for jump in jumps_to_mark(track, alone) {
        let top = viewport.place(camera, jump.top.position);
        if !viewport.area.contains(top) {
            continue;
        }
        let foot = top
            .with_y(viewport.place(camera, jump.take_off.position).y.min(viewport.area.bottom()));
        let (bar, stroke) = (DVec2::X * BAR_REACH * theme.sizes.stroke, theme.sizes.stroke);
        for (width, color) in [(stroke + 3.0, ON_GAME.background), (stroke + 1.0, ON_GAME.ink)] {
            for [from, to] in [[top - bar, top + bar], [top, foot], [foot - bar, foot + bar]] {
                ui.line(vec![from, to], width, color);
            }
        }
        let height = DisplayUnits::of(track.now).length(jump.height(), 1);
        let (sign, color) = match track.role {
            _ if track.is_old => ("○", theme.colors.old),
            Role::Leader => (track.role.sign(), theme.colors.ink),
            Role::Follower => (track.role.sign(), theme.colors.follower),
        };
        let words = track.now.blueprint.in_own_unit(tr!("{height} px", height));
        let text = if alone { words } else { format!("{sign} {words}") };
        let style = theme.normal().bold().colored(color);
        ui.tag(text, top - DVec2::Y * style.size, style);
    }
}
