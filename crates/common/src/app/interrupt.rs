//! Ctrl-C. The first press asks the run to stop. If the lesson is stuck, the second does not ask.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            // Some tools send two signals at once, so a sound lesson gets a moment to save.
            std::thread::sleep(Duration::from_millis(500));
            super::say("error: stopped by a second Ctrl-C, before anything could be saved");
            std::process::exit(1);
        }
    })
}

/// Whether Ctrl-C has been pressed.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
