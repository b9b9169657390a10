//! Turns a panic in a lesson into an error, so that the run up to it can be saved.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

#[derive(Clone, Copy, Debug)]
pub struct Crash {
    pub place: &'static str,
    pub frame: u64,
}

impl std::fmt::Display for Crash {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} panicked at frame {}", self.place, self.frame)
    }
}

impl std::error::Error for Crash {}

thread_local! {
    static QUIET: Cell<bool> = const { Cell::new(false) };
}

pub fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !QUIET.get() {
            usual(info);
        }
    }));
}

/// Runs a lesson's code. If it panics, Rust prints its usual message and this returns an error.
pub fn guard<T>(place: &'static str, frame: u64, code: impl FnOnce() -> T) -> Result<T, Crash> {
    panic::catch_unwind(AssertUnwindSafe(code)).map_err(|_| Crash { place, frame })
}

/// Hides the messages of panics that the player has already seen, or has not reached.
pub fn quietly<T>(code: impl FnOnce() -> T) -> T {
    let before = QUIET.replace(true);
    let result = code();
    QUIET.set(before);
    result
}
