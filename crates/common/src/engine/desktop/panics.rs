//! Lets Rust print the first panic that the player reaches, and remembers it for the report.

use crate::engine::runtime::crash::{self, Crash, Panic};
use crate::engine::runtime::output;
use crate::engine::session::Session;
use anyhow::Result;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

static FIRST: OnceLock<Panic> = OnceLock::new();

pub fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // Saving a run plays it again, and so meets the same panic again.
        if !crash::is_quiet() && FIRST.set(Panic::of(info)).is_ok() {
            let was_silent = output::set_silent(false);
            usual(info);
            output::set_silent(was_silent);
        }
    }));
}

pub fn first() -> Option<&'static Panic> {
    FIRST.get()
}

/// Catches a panic in the small methods of a lesson, such as `score`, which have no guard of their
/// own.
pub fn catching(
    session: &mut Session,
    work: impl FnOnce(&mut Session) -> Result<()>,
) -> Result<()> {
    let caught = panic::catch_unwind(AssertUnwindSafe(|| work(session)));
    output::set_silent(false);
    let frame = session.timeline.frame();
    caught.unwrap_or_else(|_| Err(Crash::new("the lesson", frame).into()))
}
