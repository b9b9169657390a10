//! Sounds from files. A lesson only says which it made: it never plays them itself.

/// A sound that is built into the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(crate) wav: &'static [u8],
}

impl Sound {
    /// Use it as `Sound::wav(include_bytes!("jump.wav"))`.
    pub const fn wav(wav: &'static [u8]) -> Sound {
        Sound { wav }
    }
}
