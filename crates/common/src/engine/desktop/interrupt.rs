//! Ctrl-C. Each press asks the job in hand to stop. A lesson that is stuck cannot be asked.

use crate::engine::runtime::crash::{Crash, call_in_progress};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A call of the lesson's code that goes on this long after Ctrl-C is taken to be endless.
const TIMEOUT: Duration = Duration::from_secs(1);
/// Some tools send two signals at once, which are one press.
const SAME_PRESS: Duration = Duration::from_millis(300);
const GLANCE: Duration = Duration::from_millis(20);

static PRESSED: AtomicBool = AtomicBool::new(false);

/// `if_stuck` is called on another thread, with the call that does not return.
pub fn catch(if_stuck: impl Fn(Option<Crash>) + Send + 'static) -> Result<(), ctrlc::Error> {
    let mut last_press: Option<Instant> = None;
    ctrlc::set_handler(move || {
        if last_press.replace(Instant::now()).is_some_and(|last| last.elapsed() < SAME_PRESS) {
            return;
        }
        PRESSED.store(true, Ordering::Relaxed);
        // The call may be a later one: the lab plays ahead, and saving plays the run again.
        let (mut call, mut since) = (call_in_progress(), Instant::now());
        while is_pressed() && since.elapsed() < TIMEOUT {
            std::thread::sleep(GLANCE);
            if call != call_in_progress() {
                (call, since) = (call_in_progress(), Instant::now());
            }
        }
        if is_pressed() {
            if_stuck(call);
        }
    })
}

pub fn is_pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}

/// Says that the job has stopped. Returns whether Ctrl-C had asked it to.
pub fn answer() -> bool {
    PRESSED.swap(false, Ordering::Relaxed)
}
