//! A rectangle in whole pixels.

/// Positions and sizes keep to half of an `i32`, so that adding two of them cannot overflow.
const MOST: i32 = i32::MAX / 2;
const LEAST: i32 = i32::MIN / 2;

/// What `Rect::center` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> (i32, i32) {
        (point.x, point.y)
    }
}

/// No method makes one less than 1×1. Writing to a field can, and it then overlaps nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

fn position(value: i32) -> i32 {
    value.clamp(LEAST, MOST)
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

    pub fn from_center<P: Into<(i32, i32)>>(center: P, width: u32, height: u32) -> Rect {
        let mut rect = Rect::new(0, 0, width, height);
        rect.center_on(center);
        rect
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
        Point { x: position(self.x + self.w / 2), y: position(self.y + self.h / 2) }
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

    pub fn center_on<P: Into<(i32, i32)>>(&mut self, center: P) {
        let (x, y) = center.into();
        self.set_x(position(x) - self.w / 2);
        self.set_y(position(y) - self.h / 2);
    }

    pub fn offset(&mut self, x: i32, y: i32) {
        (self.x, self.y) = (moved(self.x, x), moved(self.y, y));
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

    fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    fn between(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
        Rect::new(left, top, right.abs_diff(left), bottom.abs_diff(top))
    }
}
