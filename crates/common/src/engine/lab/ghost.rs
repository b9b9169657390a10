//! What a game draws, and a follower's drawing as a ghost over the leader's.

use super::theme::ON_GAME;
use super::ui::{Ui, overlap, square};
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::{Area, Shape};
use crate::engine::runtime::crash::Crash;
use crate::engine::timeline::Playback;
use crate::screen::Screen;

/// Two rectangles that differ by no more than this, in the game's pixels, are the same one.
const SAME: f64 = 1.5;
/// A shape that comes this near to the watched position is part of the body.
const BODY_REACH: f64 = 12.0;
/// Worlds differ if more than this share of the scenery is in only one of them.
const MOST_UNSHARED: f64 = 0.3;
const OPACITY: f64 = 0.45;
const OUTLINE: f64 = 2.0;

pub fn drawing_of(now: &Playback, high_score: u32) -> Result<Screen, Crash> {
    let mut screen = Screen::new(high_score);
    now.blueprint.guard("draw", now.number(), || now.game.draw(&mut screen))?;
    Ok(screen)
}

fn is_among(area: Area, others: &[Area]) -> bool {
    others.iter().any(|other| {
        area.corner().abs_diff_eq(other.corner(), SAME)
            && area.size().abs_diff_eq(other.size(), SAME)
    })
}

fn is_of_body(area: Area, now: &Playback) -> bool {
    overlap(area, square(now.game.to_screen(now.sample.position), BODY_REACH))
}

/// Whether a ghost would mislead: it would stand on things that are not in the picture.
pub fn worlds_differ(both: [&Playback; 2]) -> bool {
    let [Ok(first), Ok(second)] = both.map(|now| drawing_of(now, 0)) else { return false };
    let picture = Area::sized(both[0].blueprint.size);
    let rectangles = |screen: &Screen| -> Vec<Area> {
        screen
            .shapes
            .iter()
            .filter_map(Shape::bounds)
            .filter(|&area| overlap(area, picture))
            .collect()
    };
    let (mine, theirs) = (rectangles(&first), rectangles(&second));
    let unshared = |these: &[Area], those: &[Area], now| {
        these.iter().filter(|&&area| !is_among(area, those) && !is_of_body(area, now)).count()
    };
    let unshared = unshared(&mine, &theirs, both[0]) + unshared(&theirs, &mine, both[1]);
    let [origin, followers_origin] = both.map(|now| now.game.to_screen(DVec2::ZERO));
    both[0].blueprint.size != both[1].blueprint.size
        || !origin.abs_diff_eq(followers_origin, SAME)
        || unshared as f64 > MOST_UNSHARED * (mine.len() + theirs.len()) as f64
}

/// Whatever the follower draws and the leader does not, faded, in the game's pixels. A backdrop would
/// only veil the leader's world, and two scores in one place could not be read.
pub fn faded_shapes(follower: &Playback, drawn: Vec<Shape>, leaders: &[Shape]) -> Vec<Shape> {
    let shared: Vec<_> = leaders.iter().filter_map(Shape::bounds).collect();
    let is_own = |area: Area| !is_among(area, &shared) && !is_backdrop(area, follower);
    let own = drawn.into_iter().filter(|shape| shape.bounds().is_some_and(is_own));
    own.map(|shape| shape.faded(OPACITY)).collect()
}

/// A frame round the ghost of the body tells it from the leader's, whatever their colours.
pub fn outline_body(ui: &mut Ui, viewport: &Viewport, follower: &Playback, drawn: &[Shape]) {
    let body = follower.game.to_screen(follower.sample.position);
    let near = drawn.iter().filter_map(Shape::bounds).filter(|&area| is_of_body(area, follower));
    let from_body = |area: &Area| area.centre().distance(body) + area.size().max_element();
    let nearest = near
        .filter(|&area| !is_backdrop(area, follower))
        .min_by(|a, b| from_body(a).total_cmp(&from_body(b)));
    if let Some(area) = nearest.map(|area| viewport.place_area(area)) {
        let width = (OUTLINE * ui.theme.sizes.stroke).round();
        ui.outline(area.grown(width + 1.0), width + 2.0, ON_GAME.background);
        ui.outline(area.grown(width), width, ON_GAME.follower);
    }
}

fn is_backdrop(area: Area, now: &Playback) -> bool {
    area.size().cmpgt(now.blueprint.size / 2.0).any()
}
