//! Printing, with colours that are kept only on a terminal.

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use language::tr;
use std::io::{ErrorKind, Write};

/// Write `{BOLD}` where a style starts, and `{BOLD:#}` where it ends.
pub const BOLD: Style = Style::new().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = GREEN.bold();
pub const BAD: Style = RED.bold();

/// Prints a line of a command's result. It fails with a message, where `println!` would panic.
pub fn say(line: impl AsRef<str>) -> Result<()> {
    match writeln!(anstream::stdout(), "{}", line.as_ref()) {
        // The reader has seen all that it wants, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| tr!("cannot write to the standard output")),
    }
}

/// Prints a line of progress, a warning or an error, on the standard error.
pub fn remark(line: impl AsRef<str>) {
    // There is nowhere left to report that this failed.
    writeln!(anstream::stderr(), "{}", line.as_ref()).ok();
}
