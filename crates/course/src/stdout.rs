//! Printing that fails with a message, where `println!` would panic.

use anyhow::{Context, Result};
use std::io::{ErrorKind, Write};

/// Prints a line. Its colours are kept only on a terminal.
pub fn say(line: impl AsRef<str>) -> Result<()> {
    match writeln!(anstream::stdout(), "{}", line.as_ref()) {
        // The reader has seen all that it wants, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to the standard output"),
    }
}
