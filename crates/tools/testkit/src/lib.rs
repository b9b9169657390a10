//! What the tests of every crate share. The lessons' own tests are in `tests/lessons`.

mod course_copy;
mod folder;
mod picture;
mod program;
mod trace;
mod window;

pub use course_copy::CourseCopy;
pub use folder::Folder;
pub use picture::Picture;
pub use program::{Run, binary, command, in_english, programs, root, run};
pub use trace::{Row, Trace, play, play_text, replay_text};
pub use window::{Window, wait_for};

/// Fails unless `actual` is within `margin` of `expected`.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64, margin: f64) {
    assert!((actual - expected).abs() <= margin, "{actual} is not within {margin} of {expected}");
}

/// Fails unless all of these pieces are in `text`.
#[track_caller]
pub fn assert_has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "`{piece}` is not in:\n{text}");
    }
}
