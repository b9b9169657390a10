//! Runs a lesson's code under guard, so that the run up to a panic or an endless loop can be saved.

use super::output::silently;
#[cfg(target_arch = "wasm32")]
use crate::engine::sdl_shims::unwind::catch_unwind;
use language::{tr, translated};
#[cfg(not(target_arch = "wasm32"))]
use std::panic::catch_unwind;
use std::panic::{AssertUnwindSafe, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A call of the lesson's code. As an error, it is the call that panicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash {
    pub place: &'static str,
    pub frame: u64,
    /// In a race, the name of the program whose code it is.
    pub side: Option<&'static str>,
}

impl Crash {
    pub fn new(place: &'static str, frame: u64) -> Crash {
        Crash { place, frame, side: None }
    }

    /// `what` happened in this call. In a race, it is said of that side.
    pub fn describe(&self, what: String) -> String {
        match self.side {
            Some(effect) => tr!("{effect}: {cause}", effect, cause = what),
            None => what,
        }
    }
}

impl std::fmt::Display for Crash {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (place, frame) = (translated(self.place), self.frame);
        f.write_str(&self.describe(tr!("{place} panicked at frame {frame}", place, frame)))
    }
}

impl std::error::Error for Crash {}

/// What a panic said.
#[derive(Clone, Default)]
pub struct Panic {
    pub message: String,
    /// `FILE:LINE:COLUMN`.
    pub location: String,
}

impl Panic {
    pub fn of(info: &PanicHookInfo) -> Panic {
        let formatted = info.payload().downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(info.payload().downcast_ref().copied()).unwrap_or_default();
        let location = info.location().map(ToString::to_string).unwrap_or_default();
        Panic { message: message.into(), location }
    }
}

static QUIET: AtomicBool = AtomicBool::new(false);
static RUNNING: Mutex<Option<Crash>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Crash>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a lesson's code. If it panics, this returns an error.
pub fn guard<T>(place: &'static str, frame: u64, code: impl FnOnce() -> T) -> Result<T, Crash> {
    guard_call(Crash::new(place, frame), code)
}

pub(super) fn guard_call<T>(call: Crash, code: impl FnOnce() -> T) -> Result<T, Crash> {
    let outer = running().replace(call);
    let result = catch_unwind(AssertUnwindSafe(code));
    *running() = outer;
    result.map_err(|_| call)
}

/// The call that has begun and not ended. This is for a panic hook, or for another thread.
pub fn call_in_progress() -> Option<Crash> {
    *running()
}

/// For frames that the player has already seen, or has not reached: what they print is dropped, and
/// a panic gets no message.
pub fn quietly<T>(code: impl FnOnce() -> T) -> T {
    let before = QUIET.swap(true, Ordering::Relaxed);
    let result = silently(code);
    QUIET.store(before, Ordering::Relaxed);
    result
}

pub fn is_quiet() -> bool {
    QUIET.load(Ordering::Relaxed)
}
