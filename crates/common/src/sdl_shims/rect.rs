//! A rectangle in whole pixels.

use super::limits::{MOST, position};
use super::line;
use super::point::Point;
use std::ops::{BitAnd, BitOr};

/// No method makes one less than 1×1. Writing to a field can, and it then overlaps nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

fn length(value: u32) -> i32 {
    value.clamp(1, MOST as u32) as i32
}

/// When the sum overflows downwards, SDL goes past its own limit.
fn moved(from: i32, by: i32) -> i32 {
    from.checked_add(by).map_or(if by < 0 { i32::MIN } else { MOST }, position)
}

impl Rect {
    pub fn new(x: i32, y: i32, width: u32, height: u32) -> Rect {
        Rect { x: position(x), y: position(y), w: length(width), h: length(height) }
    }

    pub fn from_center<P: Into<Point>>(center: P, width: u32, height: u32) -> Rect {
        Rect::new(0, 0, width, height).centered_on(center.into())
    }

    /// The smallest rectangle round those of the points that are inside `clip`.
    pub fn from_enclose_points<R: Into<Option<Rect>>>(points: &[Point], clip: R) -> Option<Rect> {
        let clip = clip.into();
        let inside = points.iter().filter(|&&at| clip.is_none_or(|clip| clip.contains_point(at)));
        inside.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(BitOr::bitor)
    }

    pub fn x(&self) -> i32 {
        self.x
    }

    pub fn y(&self) -> i32 {
        self.y
    }

    pub fn width(&self) -> u32 {
        self.w as u32
    }

    pub fn height(&self) -> u32 {
        self.h as u32
    }

    pub fn size(&self) -> (u32, u32) {
        (self.w as u32, self.h as u32)
    }

    pub fn origin(&self) -> (i32, i32) {
        (self.x, self.y)
    }

    pub fn left(&self) -> i32 {
        self.x
    }

    pub fn top(&self) -> i32 {
        self.y
    }

    pub fn right(&self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(&self) -> i32 {
        self.y + self.h
    }

    pub fn center(&self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn top_left(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn top_right(&self) -> Point {
        Point::new(self.right(), self.y)
    }

    pub fn bottom_left(&self) -> Point {
        Point::new(self.x, self.bottom())
    }

    pub fn bottom_right(&self) -> Point {
        Point::new(self.right(), self.bottom())
    }

    pub fn set_x(&mut self, x: i32) {
        self.x = position(x);
    }

    pub fn set_y(&mut self, y: i32) {
        self.y = position(y);
    }

    pub fn set_width(&mut self, width: u32) {
        self.w = length(width);
    }

    pub fn set_height(&mut self, height: u32) {
        self.h = length(height);
    }

    pub fn set_right(&mut self, right: i32) {
        self.set_x(position(right) - self.w);
    }

    pub fn set_bottom(&mut self, bottom: i32) {
        self.set_y(position(bottom) - self.h);
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        (self.w, self.h) = (length(width), length(height));
    }

    pub fn reposition<P: Into<(i32, i32)>>(&mut self, corner: P) {
        (self.x, self.y) = Point::from(corner.into()).into();
    }

    pub fn center_on<P: Into<(i32, i32)>>(&mut self, center: P) {
        let center = Point::from(center.into());
        self.reposition((center.x - self.w / 2, center.y - self.h / 2));
    }

    pub fn centered_on<P: Into<(i32, i32)>>(mut self, center: P) -> Rect {
        self.center_on(center);
        self
    }

    pub fn offset(&mut self, x: i32, y: i32) {
        *self = self.shifted(x, y);
    }

    pub fn left_shifted(self, by: i32) -> Rect {
        self.shifted(-by, 0)
    }

    pub fn right_shifted(self, by: i32) -> Rect {
        self.shifted(by, 0)
    }

    pub fn top_shifted(self, by: i32) -> Rect {
        self.shifted(0, -by)
    }

    pub fn bottom_shifted(self, by: i32) -> Rect {
        self.shifted(0, by)
    }

    /// The right and bottom edges are outside.
    pub fn contains_point<P: Into<(i32, i32)>>(&self, point: P) -> bool {
        let (x, y) = point.into();
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn contains_rect(&self, other: Rect) -> bool {
        let across = self.x <= other.x && other.right() <= self.right();
        across && self.y <= other.y && other.bottom() <= self.bottom()
    }

    /// Rectangles that only touch do not overlap.
    pub fn has_intersection(&self, other: Rect) -> bool {
        self.intersection(other).is_some()
    }

    pub fn intersection(&self, other: Rect) -> Option<Rect> {
        let (left, right) = (self.x.max(other.x), self.right().min(other.right()));
        let (top, bottom) = (self.y.max(other.y), self.bottom().min(other.bottom()));
        (left < right && top < bottom).then(|| Rect::between(left, top, right, bottom))
    }

    pub fn union(&self, other: Rect) -> Rect {
        let one = if self.is_empty() { other } else { *self };
        let other = if other.is_empty() { one } else { other };
        let (right, bottom) = (one.right().max(other.right()), one.bottom().max(other.bottom()));
        Rect::between(one.x.min(other.x), one.y.min(other.y), right, bottom)
    }

    /// The ends of the part of a line that is inside.
    pub fn intersect_line(&self, start: Point, end: Point) -> Option<(Point, Point)> {
        let corners =
            [Point { x: self.x, y: self.y }, Point { x: self.right() - 1, y: self.bottom() - 1 }];
        if self.is_empty() { None } else { line::cut(corners, start, end) }
    }

    fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    fn shifted(self, x: i32, y: i32) -> Rect {
        Rect { x: moved(self.x, x), y: moved(self.y, y), ..self }
    }

    fn between(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
        Rect::new(left, top, right.abs_diff(left), bottom.abs_diff(top))
    }
}

impl From<(i32, i32, u32, u32)> for Rect {
    fn from(parts: (i32, i32, u32, u32)) -> Rect {
        Rect::new(parts.0, parts.1, parts.2, parts.3)
    }
}

impl From<Rect> for (i32, i32, u32, u32) {
    fn from(rect: Rect) -> (i32, i32, u32, u32) {
        (rect.x, rect.y, rect.width(), rect.height())
    }
}

impl BitAnd for Rect {
    type Output = Option<Rect>;
    fn bitand(self, other: Rect) -> Option<Rect> {
        self.intersection(other)
    }
}

impl BitOr for Rect {
    type Output = Rect;
    fn bitor(self, other: Rect) -> Rect {
        self.union(other)
    }
}
