//! Sounds from files. A lesson only says which it made: it never plays them itself.

use crate::picture::Embedded;

/// A sound that is built into the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(crate) file: Embedded,
    pub(crate) volume: f32,
}

impl Sound {
    /// Use it as `Sound::wav(include_bytes!("jump.wav"))`.
    #[track_caller]
    pub const fn wav(wav: &'static [u8]) -> Sound {
        Sound { file: Embedded::new(wav), volume: 1.0 }
    }

    /// Quieter: a `volume` of 1 is as loud as the file, and 0 is silent. Music whose volume changes
    /// does not start again, so it can fade.
    pub const fn with_volume(self, volume: f64) -> Sound {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        Sound { volume: volume as f32, ..self }
    }

    pub(crate) fn fault(self) -> Option<String> {
        self.file.fault("WAV")
    }
}
