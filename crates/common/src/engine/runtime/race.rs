//! Gets two programs into one, for a race.
//!
//! `cargo course race` builds each as a library, and calls its own `main`. That calls `run`, which
//! then only hands the lesson over.

use super::blueprint::Blueprint;
use std::cell::Cell;

thread_local! {
    static IS_COLLECTING: Cell<bool> = const { Cell::new(false) };
    static COLLECTED: Cell<Option<&'static Blueprint>> = const { Cell::new(None) };
}

/// One side of a race.
#[derive(Clone, Copy)]
pub struct RaceSide {
    pub name: &'static str,
    /// Its own values: `NAME=VALUE`, with commas between.
    pub set: &'static str,
    pub blueprint: &'static Blueprint,
}

impl RaceSide {
    /// Nothing, if `main` does not call `run`.
    pub fn of((name, set, main): (&'static str, &'static str, fn())) -> Option<RaceSide> {
        IS_COLLECTING.set(true);
        main();
        IS_COLLECTING.set(false);
        let blueprint = Blueprint { side: Some(name), ..COLLECTED.take()?.clone() };
        Some(RaceSide { name, set, blueprint: Box::leak(Box::new(blueprint)) })
    }
}

/// Returns whether the lesson was wanted for a race, and so should not be run.
pub fn collect_for_race(blueprint: &'static Blueprint) -> bool {
    COLLECTED.set(Some(blueprint));
    IS_COLLECTING.get()
}
