//! The place and size of a `Rect`, as the `DVec2`s that `circle_at` and `image_at` take.
//!
//! `rect.center()` gives SDL's `Point`, which holds whole numbers.

use crate::{DVec2, Rect};

/// The middle of `rect`.
pub fn centre(rect: Rect) -> DVec2 {
    corner(rect) + size(rect) / 2.0
}

/// The top-left corner of `rect`.
pub fn corner(rect: Rect) -> DVec2 {
    DVec2::new(rect.x().into(), rect.y().into())
}

/// The width and height of `rect`.
pub fn size(rect: Rect) -> DVec2 {
    DVec2::new(rect.width().into(), rect.height().into())
}
