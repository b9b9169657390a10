//! Angles that come out the same on every computer.
//!
//! The last digit of `f64::sin` depends on the system, and so do glam's `from_angle` and
//! `to_angle`. A bounce or an orbit makes that difference grow, until a replay goes another way.
//! So in `update`, use these.
//!
//! Angles are in radians. 0 points right, and on the screen a larger angle is further clockwise.

use crate::DVec2;

/// The sine.
pub fn sin(angle: f64) -> f64 {
    libm::sin(angle)
}

/// The cosine.
pub fn cos(angle: f64) -> f64 {
    libm::cos(angle)
}

/// The tangent.
pub fn tan(angle: f64) -> f64 {
    libm::tan(angle)
}

/// The angle that has this sine, from -π/2 to π/2.
pub fn asin(sine: f64) -> f64 {
    libm::asin(sine)
}

/// The angle that has this cosine, from 0 to π.
pub fn acos(cosine: f64) -> f64 {
    libm::acos(cosine)
}

/// The angle of the vector (`x`, `y`), from -π to π.
pub fn atan2(y: f64, x: f64) -> f64 {
    libm::atan2(y, x)
}

/// The angle at which `vector` points, from -π to π.
pub fn of(vector: DVec2) -> f64 {
    atan2(vector.y, vector.x)
}

/// The vector of length 1 that points at `angle`.
pub fn direction(angle: f64) -> DVec2 {
    DVec2::new(cos(angle), sin(angle))
}

/// `vector`, turned by `angle`.
pub fn turned(vector: DVec2, angle: f64) -> DVec2 {
    direction(angle).rotate(vector)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::FRAC_PI_2;

    #[test]
    fn a_quarter_turn_takes_right_to_down() {
        assert!(turned(DVec2::X * 3.0, FRAC_PI_2).abs_diff_eq(DVec2::Y * 3.0, 1e-15));
        assert_eq!(of(DVec2::Y), FRAC_PI_2);
        assert!((of(direction(-2.5)) + 2.5).abs() < 1e-15);
    }

    /// Replays depend on every bit, so a new version of `libm` must not change this sum.
    #[test]
    fn the_results_never_change() {
        let results = (-999..1000).map(|n| f64::from(n) / 1000.0).flat_map(|x| {
            [sin(x * 50.0), cos(x * 50.0), tan(x * 50.0), asin(x), acos(x), atan2(x, 0.3 - x)]
        });
        assert_eq!(results.map(f64::to_bits).fold(0, u64::wrapping_add), 15951506893652069136);
    }
}
