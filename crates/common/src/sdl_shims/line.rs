//! Cuts a line to a rectangle, by Cohen and Sutherland's method.
//!
//! Each cut is rounded, so the order of the cuts changes the result. This is SDL's order.

use super::point::Point;

/// The rectangle is given by its top-left pixel and its bottom-right one.
pub fn cut(rect: [Point; 2], mut start: Point, mut end: Point) -> Option<(Point, Point)> {
    loop {
        match (Edge::passed_by(start, rect), Edge::passed_by(end, rect)) {
            ([None, None], [None, None]) => return Some((start, end)),
            (one, other) if (0..2).any(|n| one[n].is_some() && one[n] == other[n]) => return None,
            ([Some(edge), _] | [_, Some(edge)], _) => start = edge.crossing(start, end),
            (_, [Some(edge), _] | [_, Some(edge)]) => end = edge.crossing(start, end),
        }
    }
}

/// The outermost row or column of pixels on one side of a rectangle.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Row { y: i32, is_first: bool },
    Column { x: i32, is_first: bool },
}

impl Edge {
    /// The row and the column that `point` lies beyond.
    fn passed_by(point: Point, [first, last]: [Point; 2]) -> [Option<Edge>; 2] {
        let x = point.x.clamp(first.x, last.x);
        let y = point.y.clamp(first.y, last.y);
        [
            (y != point.y).then_some(Edge::Row { y, is_first: point.y < y }),
            (x != point.x).then_some(Edge::Column { x, is_first: point.x < x }),
        ]
    }

    fn crossing(self, start: Point, end: Point) -> Point {
        let (run, rise) = (i64::from(end.x - start.x), i64::from(end.y - start.y));
        match self {
            Edge::Row { y, .. } => {
                Point::new(start.x + (run * i64::from(y - start.y) / rise) as i32, y)
            }
            Edge::Column { x, .. } => {
                Point::new(x, start.y + (rise * i64::from(x - start.x) / run) as i32)
            }
        }
    }
}
