//! The thing in a game that the lab follows.

use crate::DVec2;

/// Where something is, and how fast it is going.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub(crate) position: DVec2,
    pub(crate) velocity: Option<DVec2>,
}

impl Body {
    /// A body that keeps a velocity.
    pub fn new(position: DVec2, velocity: DVec2) -> Body {
        Body { position, velocity: Some(velocity) }
    }

    /// A body that keeps no velocity. It is measured from each frame's move.
    pub fn at(position: DVec2) -> Body {
        Body { position, velocity: None }
    }
}
