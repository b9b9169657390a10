//! Sounds from files. A lesson only says which it made: it never plays them itself.

use crate::picture::Embedded;

/// A sound that is built into the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(crate) file: Embedded,
}

impl Sound {
    /// Use it as `Sound::wav(include_bytes!("jump.wav"))`.
    #[track_caller]
    pub const fn wav(wav: &'static [u8]) -> Sound {
        Sound { file: Embedded::new(wav) }
    }

    pub(crate) fn fault(self) -> Option<String> {
        self.file.fault("WAV")
    }
}
