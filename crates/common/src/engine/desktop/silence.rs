//! Points the standard output and error at the system's null device, and back.

use std::io::Write;
use std::sync::LazyLock;

const STREAMS: [i32; 2] = [1, 2];
const NULL_DEVICE: &std::ffi::CStr = if cfg!(windows) { c"NUL" } else { c"/dev/null" };

/// If the streams cannot be switched, nothing is silenced.
pub fn switch(silent: bool) {
    // SAFETY: these only open files, which stay open.
    static TARGETS: LazyLock<(i32, [i32; 2])> = LazyLock::new(|| unsafe {
        (libc::open(NULL_DEVICE.as_ptr(), libc::O_WRONLY), STREAMS.map(|it| libc::dup(it)))
    });
    // The thread that answers Ctrl-C may turn the output on while a stuck game holds its lock.
    if std::thread::current().name() == Some("main") {
        std::io::stdout().flush().ok();
    }
    let (null, usual) = *TARGETS;
    for (stream, usual) in STREAMS.into_iter().zip(usual).filter(|&(_, it)| it.min(null) >= 0) {
        // SAFETY: both are open, and the stream stays open.
        unsafe { libc::dup2(if silent { null } else { usual }, stream) };
    }
}
