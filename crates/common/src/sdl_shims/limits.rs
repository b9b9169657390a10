//! Positions and sizes keep to half of an `i32`, so that adding two of them cannot overflow.

pub const MOST: i32 = i32::MAX / 2;
pub const LEAST: i32 = i32::MIN / 2;

pub fn position(value: i32) -> i32 {
    value.clamp(LEAST, MOST)
}
