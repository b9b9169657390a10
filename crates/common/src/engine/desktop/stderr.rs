//! Tells the user things. Unlike `eprintln!`, nothing here panics on a closed pipe.

use language::tr;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn say(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

/// No warning is given twice.
pub fn warn(warning: String) {
    let mut given = WARNINGS.lock().unwrap_or_else(PoisonError::into_inner);
    if !given.contains(&warning) {
        say(tr!("warning: {warning}", warning));
        given.push(warning);
    }
}

pub fn warnings_given() -> Vec<String> {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Ends the process with status 1.
pub fn fail(message: &str) -> ! {
    say(tr!("error: {cause}", cause = message.trim_end()));
    std::process::exit(1)
}
