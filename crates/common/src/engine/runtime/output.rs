//! Keeps a game's `println!` from being seen again when its frames are played again.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_SILENT: AtomicBool = AtomicBool::new(false);
static SWITCH: OnceLock<fn(bool)> = OnceLock::new();

/// The host gives the function that turns its output off (`true`) and on again.
pub fn silence_with(switch: fn(bool)) {
    SWITCH.get_or_init(|| switch);
}

/// Runs a lesson's code, and drops what it prints.
pub fn silently<T>(code: impl FnOnce() -> T) -> T {
    let before = set_silent(true);
    let result = code();
    set_silent(before);
    result
}

/// Returns how it was before.
pub fn set_silent(silent: bool) -> bool {
    let before = IS_SILENT.swap(silent, Ordering::Relaxed);
    if let Some(switch) = SWITCH.get().filter(|_| before != silent) {
        switch(silent);
    }
    before
}

#[cfg(target_arch = "wasm32")]
pub fn is_silent() -> bool {
    IS_SILENT.load(Ordering::Relaxed)
}
