//! Sounds from files. A lesson only says which it made: it never plays them itself.

use crate::engine::picture::Embedded;
use language::tr;

pub(crate) const IMA_ADPCM: u16 = 0x11;
/// The kinds of WAV that play everywhere: whole numbers, floats, A-law, µ-law, ADPCM, "extensible".
const ENCODINGS: [u16; 6] = [1, 3, 6, 7, IMA_ADPCM, 0xfffe];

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

    pub(crate) fn warning(self) -> Option<String> {
        self.file.warning("WAV").or_else(|| {
            let why = || tr!("a browser cannot play this kind of WAV");
            (!ENCODINGS.contains(&self.encoding()?)).then(|| self.file.needs_converting(&why()))
        })
    }

    /// The code that says how the samples are stored.
    pub(crate) fn encoding(self) -> Option<u16> {
        // The name of the chunk and its length come first.
        let chunk = self.file.bytes.windows(10).find(|chunk| chunk.starts_with(b"fmt "))?;
        Some(u16::from_le_bytes([chunk[8], chunk[9]]))
    }
}
