//! Measures how much memory a value holds. Only the allocator can know that of a student's game.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// What this thread has taken, less what it has given back.
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

/// Also gives the bytes that `make` has taken and kept.
pub fn measured<T>(make: impl FnOnce() -> T) -> (T, usize) {
    let before = BYTES.get();
    let made = make();
    (made, BYTES.get().wrapping_sub(before).max(0) as usize)
}

fn count(taken: usize, given_back: usize) {
    BYTES.set(BYTES.get().wrapping_add_unsigned(taken).wrapping_sub_unsigned(given_back));
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator, with the same arguments.
#[allow(unsafe_op_in_unsafe_fn, reason = "each has the contract of the function that it calls")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        System.alloc_zeroed(layout)
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        System.realloc(start, layout, size)
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        count(0, layout.size());
        System.dealloc(start, layout);
    }
}
