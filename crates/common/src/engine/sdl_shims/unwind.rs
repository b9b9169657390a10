//! `std::panic::catch_unwind` for the browser, where a panic aborts.
//!
//! The abort reaches the page's script as an exception. So the code is run by way of the script,
//! which catches that and returns here. What the code owned is not dropped.

use std::ffi::c_void;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Calls `run_code`, and says whether it returned.
    fn attempt(code: *mut c_void) -> bool;
}

pub fn catch_unwind<T>(code: impl FnOnce() -> T) -> Result<T, ()> {
    let (mut code, mut result) = (Some(code), None);
    if returns(&mut || result = code.take().map(|code| code())) {
        result.ok_or(())
    } else {
        Err(())
    }
}

/// An abort leaves the stack pointer where it was. This function has `code` on the stack, so it
/// puts the pointer back as it returns.
#[inline(never)]
fn returns(mut code: &mut dyn FnMut()) -> bool {
    // SAFETY: the script only hands the pointer to `run_code`, before it returns.
    unsafe { attempt((&raw mut code).cast()) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn run_code(code: *mut c_void) {
    // SAFETY: `returns` made this pointer, and is still running.
    unsafe { (*code.cast::<&mut dyn FnMut()>())() }
}
