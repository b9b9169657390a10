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
                use sdl2::{pixels::Color, rect::Rect};
                let mut random = Random::seed_from_u64(seed);
                let mut $number = || $pick(&mut random);
                format!("{:?}", $block)
            };
            let ours = {
                #[allow(unused_imports)]
                use super::{Color, Rect};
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
            (rect, rect.x, rect.y, rect.w, rect.h),
            (rect.x(), rect.y(), rect.width(), rect.height()),
            (rect.left(), rect.right(), rect.top(), rect.bottom(), rect.center().x, rect.center().y),
            Rect::from_center((n(), n()), n() as u32, n() as u32),
        )
    });
}

#[test]
fn a_rect_is_moved_and_resized_as_in_sdl() {
    assert_same!(n from any => {
        let rect = Rect::new(n(), n(), n() as u32, n() as u32);
        let mut changed = [rect; 9];
        changed[0].set_x(n());
        changed[1].set_y(n());
        changed[2].set_width(n() as u32);
        changed[3].set_height(n() as u32);
        changed[4].set_right(n());
        changed[5].set_bottom(n());
        changed[6].center_on((n(), n()));
        changed[7].offset(n(), n());
        changed[8].center_on(rect.center());
        changed
    });
}

#[test]
fn rects_overlap_as_in_sdl_even_when_a_field_has_made_one_empty() {
    assert_same!(n from small => {
        let mut one = Rect::new(n(), n(), 1, n().unsigned_abs());
        one.w = n() + 6;
        let other = Rect::new(n(), n(), n().unsigned_abs(), n().unsigned_abs());
        (
            (one.has_intersection(other), one.intersection(other)),
            (one.union(other), one == other),
            (one.contains_rect(other), one.contains_point((n(), n()))),
        )
    });
}

/// sdl2-compat refuses a rectangle that is at the limits: there it does not even overlap itself.
fn sdl_takes(x: i32, y: i32, width: u32, height: u32) -> bool {
    let rect = sdl2::rect::Rect::new(x, y, width, height);
    rect.has_intersection(rect)
}

#[test]
fn huge_rects_overlap_as_in_sdl() {
    assert_same!(n from any => {
        let mut rect = || Rect::new(n(), n(), n() as u32, n() as u32);
        let (one, other) = (rect(), rect());
        let is_taken = |it: Rect| sdl_takes(it.x, it.y, it.width(), it.height());
        let overlap = (is_taken(one) && is_taken(other)).then(|| one.has_intersection(other));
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
fn colours_are_as_in_sdl() {
    assert_same!(n from on_screen => {
        let (r, g, b, a) = (n() as u8, n() as u8, n() as u8, n() as u8);
        let color = Color { a, ..Color::RGB(r, g, b) };
        (
            (color, Color::RGBA(r, g, b, a)),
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

#[test]
fn every_key_has_the_number_that_it_has_in_sdl() {
    for number in -1..=513 {
        let ours = super::Scancode::from_i32(number).map(|key| format!("{key:?} {}", key as i32));
        let theirs = sdl2::keyboard::Scancode::from_i32(number);
        assert_eq!(ours, theirs.map(|key| format!("{key:?} {}", key as i32)));
    }
}
