//! Ctrl-C as an error, so that programs are stopped and scratch folders removed on the way out.

use anyhow::Result;
use language::tr;
use std::fmt;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static PRESSED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!("Stopped."))
    }
}

impl std::error::Error for Interrupted {}

/// From now on, Ctrl-C does not end this program: it makes `check` fail.
pub fn listen() {
    static LISTEN: Once = Once::new();
    // If the handler cannot be set, Ctrl-C still ends this program, only less tidily.
    LISTEN.call_once(|| drop(ctrlc::set_handler(|| PRESSED.store(true, Ordering::SeqCst))));
}

/// Fails with `Interrupted` if Ctrl-C has been pressed.
pub fn check() -> Result<()> {
    if PRESSED.load(Ordering::SeqCst) { Err(Interrupted.into()) } else { Ok(()) }
}
