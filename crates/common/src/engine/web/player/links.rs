//! Writes links to the run as it is now. What their fields mean is in `session/link.rs`.

use super::state::Player;
use crate::engine::session::{Session, Start};
use crate::engine::web::imports;

/// Every browser opens a link of this many letters.
pub const LONGEST: usize = 32_000;

impl Player {
    /// For this same player, in another page.
    pub fn write_link(&self) {
        write(&self.link_to_this_moment(Session::link_to_go_on));
    }

    /// For the next build of the program. If this one panicked on the way to the frame that it was
    /// given, the next tries for that frame again.
    pub fn write_handover(&self) {
        let mut link = self.link_to_this_moment(Session::handover);
        if self.panicked_on_opening {
            link.at = self.link.at;
        }
        write(&link);
    }

    /// After a panic, the moment is the frame before it, with the lab open.
    pub(super) fn link_to_this_moment(&self, kind: fn(&Session) -> Start) -> Start {
        let first = || Start { replay: Some(self.replay()), ..self.link.clone() };
        let mut link = self.session.as_ref().map_or_else(first, kind);
        if let Some(crash) = self.crash {
            (link.at, link.look.open) = (Some(crash.frame.saturating_sub(1)), true);
        }
        link
    }
}

/// Has the page put a link together, and returns its length.
pub fn write(link: &Start) -> usize {
    imports::start_link();
    link.to_link().iter().fold(0, |_, (name, value)| imports::add_to_link(name, value))
}
