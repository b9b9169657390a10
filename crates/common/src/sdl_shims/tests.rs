//! Each test runs the same expression on SDL's type and on its shim.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use std::hash::{BuildHasher, RandomState};

const TRIES: usize = 3000;

/// Runs the block with SDL's types and then with ours, on the same random numbers, and compares
/// the results as `Debug` prints them.
macro_rules! assert_same {
    ($number:ident from $pick:ident => $block:block) => {
        for seed in 0..TRIES as u64 {
            let theirs = {
                #[allow(unused_imports)]
                use sdl2::{pixels::Color, rect::Point, rect::Rect};
                let mut random = Random::seed_from_u64(seed);
                let mut $number = || $pick(&mut random);
                format!("{:?}", $block)
            };
            let ours = {
                #[allow(unused_imports)]
                use super::{Color, Rect, point::Point};
                let mut random = Random::seed_from_u64(seed);
                let mut $number = || $pick(&mut random);
                format!("{:?}", $block)
            };
            assert_eq!(ours, theirs, "with seed {seed}");
        }
    };
}

/// So small that edges often meet.
fn small(random: &mut Random) -> i32 {
    random.random_range(-12..=12)
}

fn on_screen(random: &mut Random) -> i32 {
    random.random_range(-700..=700)
}

/// Often at or beside one of SDL's limits.
fn any(random: &mut Random) -> i32 {
    let limits = [0, i32::MAX / 2, i32::MIN / 2, i32::MAX - 2, i32::MIN + 3];
    match limits.get(random.random_range(0..limits.len() + 2)) {
        Some(limit) => limit + random.random_range(-2..=2),
        None => random.random_range(-i32::MAX..=i32::MAX) >> random.random_range(0..32),
    }
}

#[test]
fn a_rect_is_made_and_read_as_in_sdl() {
    assert_same!(n from any => {
        let rect = Rect::new(n(), n(), n() as u32, n() as u32);
        (
            (rect, rect.x, rect.y, rect.w, rect.h, <(i32, i32, u32, u32)>::from(rect)),
            (rect.x(), rect.y(), rect.width(), rect.height(), rect.size(), rect.origin()),
            (rect.left(), rect.right(), rect.top(), rect.bottom(), rect.center()),
            (rect.top_left(), rect.top_right(), rect.bottom_left(), rect.bottom_right()),
            Rect::from((n(), n(), n() as u32, n() as u32)),
            Rect::from_center((n(), n()), n() as u32, n() as u32),
        )
    });
}

#[test]
fn a_rect_is_moved_and_resized_as_in_sdl() {
    assert_same!(n from any => {
        let rect = Rect::new(n(), n(), n() as u32, n() as u32);
        let mut changed = [rect; 10];
        changed[0].set_x(n());
        changed[1].set_y(n());
        changed[2].set_width(n() as u32);
        changed[3].set_height(n() as u32);
        changed[4].set_right(n());
        changed[5].set_bottom(n());
        changed[6].center_on((n(), n()));
        changed[7].offset(n(), n());
        changed[8].reposition(Point::new(n(), n()));
        changed[9].resize(n() as u32, n() as u32);
        let across = (rect.left_shifted(n()), rect.right_shifted(n()));
        let down = (rect.top_shifted(n()), rect.bottom_shifted(n()));
        (changed, across, down, rect.centered_on((n(), n())))
    });
}

#[test]
fn rects_overlap_as_in_sdl_even_when_a_field_has_made_one_empty() {
    assert_same!(n from small => {
        let mut one = Rect::new(n(), n(), 1, n().unsigned_abs());
        one.w = n() + 6;
        let other = Rect::new(n(), n(), n().unsigned_abs(), n().unsigned_abs());
        (
            (one.has_intersection(other), one.intersection(other), other & one),
            (one.union(other), other | one, one == other),
            (one.contains_rect(other), one.contains_point((n(), n()))),
        )
    });
}

/// sdl2-compat refuses a rectangle that is at the limits: there it does not even overlap itself.
fn sdl_takes(rect: impl Into<(i32, i32, u32, u32)>) -> bool {
    let rect = sdl2::rect::Rect::from(rect.into());
    rect.has_intersection(rect)
}

#[test]
fn huge_rects_overlap_as_in_sdl() {
    assert_same!(n from any => {
        let mut rect = || Rect::new(n(), n(), n() as u32, n() as u32);
        let (one, other) = (rect(), rect());
        let overlap = (sdl_takes(one) && sdl_takes(other)).then(|| one.has_intersection(other));
        (overlap, one.contains_rect(other))
    });
}

#[test]
fn huge_rects_overlap_as_their_edges_say_even_if_sdl_refuses_them() {
    let mut random = Random::seed_from_u64(0);
    let mut n = || any(&mut random);
    for _ in 0..TRIES {
        let [one, other] = [(); 2].map(|()| super::Rect::new(n(), n(), n() as u32, n() as u32));
        let starts_before_end = |a: super::Rect, b: super::Rect| {
            i64::from(a.x) - i64::from(b.x) < b.w.into()
                && i64::from(a.y) - i64::from(b.y) < b.h.into()
        };
        let overlap = starts_before_end(one, other) && starts_before_end(other, one);
        assert_eq!(one.has_intersection(other), overlap, "{one:?} {other:?}");
    }
}

#[test]
fn lines_are_cut_and_points_are_enclosed_as_in_sdl() {
    for pick in [small, on_screen] {
        assert_same!(n from pick => {
            let rect = Rect::new(n(), n(), n().unsigned_abs(), n().unsigned_abs());
            let points = [(); 4].map(|()| Point::new(n(), n()));
            (
                points.map(|end| rect.intersect_line(points[0], end)),
                Rect::from_enclose_points(&points, rect),
                Rect::from_enclose_points(&points[..n().unsigned_abs() as usize % 5], None),
            )
        });
    }
}

#[test]
fn points_add_and_scale_as_in_sdl() {
    assert_same!(n from any => {
        let (one, other) = (Point::new(n(), n()), Point::from((n(), n())));
        let (factor, divisor) = (n(), n() | 1);
        let mut changed = [one; 4];
        changed[0] += other;
        changed[1] -= other;
        changed[2] *= factor;
        changed[3] /= divisor;
        (
            (one.x, one.y, one.x(), one.y(), <(i32, i32)>::from(one), one == other),
            (one + other, one - other, -one, one * factor, one / divisor, changed),
            (one.offset(n(), n()), one.scale(factor), [one, other].into_iter().sum::<Point>()),
        )
    });
}

#[test]
fn colours_are_as_in_sdl() {
    assert_same!(n from on_screen => {
        let (r, g, b, a) = (n() as u8, n() as u8, n() as u8, n() as u8);
        let color = Color { a, ..Color::RGB(r, g, b) };
        (
            (color.rgb(), color.rgba(), color.invert(), Color::RGBA(r, g, b, a)),
            (Color::from((r, g, b)), Color::from((r, g, b, a))),
            [Color::WHITE, Color::BLACK, Color::GRAY, Color::GREY, Color::RED],
            [Color::GREEN, Color::BLUE, Color::MAGENTA, Color::YELLOW, Color::CYAN],
        )
    });
}

#[test]
fn a_rect_hashes_as_in_sdl() {
    let hasher = RandomState::new();
    assert_same!(n from small => { hasher.hash_one(Rect::new(n(), n(), 3, 4)) });
}

/// Elsewhere, SDL renames some keys once a window has been opened.
#[cfg(target_os = "linux")]
#[test]
fn every_key_has_the_number_and_the_name_that_it_has_in_sdl() {
    use super::Scancode as Ours;
    use crate::keyboard::NAMED_ONLY_BY_SDL2_COMPAT;
    use sdl2::keyboard::Scancode as Theirs;
    for number in -1..=513 {
        let ours = Ours::from_i32(number).map(|key| {
            let named = Ours::from_name(&key.name().to_uppercase());
            format!("{key:?} {} {key} {named:?}", key as i32)
        });
        let theirs = Theirs::from_i32(number).map(|key| {
            let has_name = !NAMED_ONLY_BY_SDL2_COMPAT.iter().any(|keys| keys.contains(&number));
            let name = if has_name { key.to_string() } else { String::new() };
            let named = Theirs::from_name(&name.to_uppercase());
            format!("{key:?} {} {name} {named:?}", key as i32)
        });
        assert_eq!(ours, theirs);
    }
}
