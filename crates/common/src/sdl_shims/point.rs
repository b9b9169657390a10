//! A point in whole pixels. A game gets one from a `Rect`, as in `rect.center()`.

use super::limits::{LEAST, MOST, position};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn new(x: i32, y: i32) -> Point {
        Point { x: position(x), y: position(y) }
    }

    pub fn x(self) -> i32 {
        self.x
    }

    pub fn y(self) -> i32 {
        self.y
    }

    pub fn offset(self, x: i32, y: i32) -> Point {
        Point::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    pub fn scale(self, factor: i32) -> Point {
        Point::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

impl From<(i32, i32)> for Point {
    fn from(pair: (i32, i32)) -> Point {
        Point::new(pair.0, pair.1)
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> (i32, i32) {
        (point.x, point.y)
    }
}

impl Neg for Point {
    type Output = Point;
    fn neg(self) -> Point {
        self.scale(-1)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Mul<i32> for Point {
    type Output = Point;
    fn mul(self, factor: i32) -> Point {
        self.scale(factor)
    }
}

impl Div<i32> for Point {
    type Output = Point;
    fn div(self, divisor: i32) -> Point {
        Point::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Point) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Point) {
        *self = *self - other;
    }
}

/// SDL's `*=` limits the result only when it overflows, unlike its `*`.
impl MulAssign<i32> for Point {
    fn mul_assign(&mut self, factor: i32) {
        for part in [&mut self.x, &mut self.y] {
            let limit = if part.saturating_mul(factor) < 0 { LEAST } else { MOST };
            *part = part.checked_mul(factor).unwrap_or(limit);
        }
    }
}

/// SDL's `/=` does not limit the result, unlike its `/`.
impl DivAssign<i32> for Point {
    fn div_assign(&mut self, divisor: i32) {
        *self = Point { x: self.x / divisor, y: self.y / divisor };
    }
}

impl std::iter::Sum for Point {
    fn sum<I: Iterator<Item = Point>>(points: I) -> Point {
        points.reduce(Add::add).map_or(Point::new(0, 0), |sum| sum.offset(0, 0))
    }
}
