//! Keeps what a panic said, since a page has no terminal to print it in.

use super::imports;
use crate::engine::runtime::crash::{Crash, Panic};
use language::tr;
use std::cell::Cell;

/// What `page/watchdog.js` throws.
const FROM_THE_WATCHDOG: &str = "TimeoutError";

thread_local! {
    static LAST: Cell<Option<String>> = const { Cell::new(None) };
}

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let Panic { message, location } = Panic::of(panic);
        LAST.set(Some(format!("{message}\n{location}")));
    }));
}

/// The call and the frame, then the message and the line.
pub fn report(crash: Crash) -> String {
    let details = LAST.take().or_else(|| {
        imports::send_last_error();
        let error = imports::take_text().unwrap_or_default();
        (!error.starts_with(FROM_THE_WATCHDOG)).then(|| {
            tr!(
                "It may have run out of memory, or a function may call itself forever ({error}).",
                error
            )
        })
    });
    // The watchdog has told the page round this one.
    let Some(details) = details else {
        return crash.describe(tr!(
            "The game was stopped at frame {frame}. Look for a loop that never ends.",
            frame = crash.frame
        ));
    };
    let report = format!("{crash}:\n{details}");
    imports::report_panic(&report);
    report
}
