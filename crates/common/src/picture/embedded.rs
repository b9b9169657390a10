//! Files that are built into the program, and what to say of one that cannot be read.

use language::tr;
use std::panic::Location;

/// The bytes of a file, and the line of the game that names it.
#[derive(Clone, Copy, Debug)]
pub struct Embedded {
    pub bytes: &'static [u8],
    line: &'static Location<'static>,
}

impl PartialEq for Embedded {
    fn eq(&self, other: &Embedded) -> bool {
        std::ptr::eq(self.bytes, other.bytes) || self.bytes == other.bytes
    }
}

impl Embedded {
    #[track_caller]
    pub const fn new(bytes: &'static [u8]) -> Embedded {
        Embedded { bytes, line: Location::caller() }
    }

    /// The warning for a file that is plainly not a whole `wanted` file. This decodes nothing.
    pub fn fault(self, wanted: &str) -> Option<String> {
        let why = match format_of(self.bytes) {
            _ if self.bytes.is_empty() => tr!("it is empty"),
            Some(format) if format != wanted => {
                tr!(
                    "its format is {format}, not {wanted}. Changing its name is not enough: \
                 open it in an editor and export it as {wanted}",
                    format,
                    wanted
                )
            }
            Some(_) if is_cut_short(self.bytes) => tr!("it is cut short. Copy or save it again"),
            Some(_) => return None,
            None => tr!("it is not a {wanted} file", wanted),
        };
        Some(self.unreadable(&why))
    }

    /// The title that a PNG file holds, if it has one.
    pub fn title(self) -> Option<&'static str> {
        // After the signature, each chunk is a length, a name, the data and a checksum.
        let mut rest = self.bytes.get(8..)?;
        loop {
            let (length, chunk) = rest.split_first_chunk()?;
            let (name, chunk) = chunk.split_first_chunk()?;
            let (data, after) = chunk.split_at_checked(u32::from_be_bytes(*length) as usize)?;
            if let (b"tEXt", Some(title)) = (name, data.strip_prefix(b"Title\0")) {
                return str::from_utf8(title).ok();
            }
            rest = after.get(4..)?;
        }
    }

    /// The warning for a file that cannot be read, for this reason.
    pub fn unreadable(self, why: &str) -> String {
        let (source, line) = (self.line.file(), self.line.line());
        tr!("the file used at {source}:{line} cannot be read: {why}", source, line, why)
    }
}

/// Bytes that mark a format, and how far into the file they are.
const SIGNATURES: &[(&str, usize, &[u8])] = &[
    ("PNG", 0, b"\x89PNG"),
    ("WAV", 8, b"WAVE"),
    ("JPEG", 0, b"\xff\xd8\xff"),
    ("GIF", 0, b"GIF8"),
    ("WebP", 8, b"WEBP"),
    ("BMP", 0, b"BM"),
    ("TIFF", 0, b"II*\0"),
    ("TIFF", 0, b"MM\0*"),
    ("AVIF", 4, b"ftypavif"),
    ("HEIC", 4, b"ftypheic"),
    ("SVG", 0, b"<svg"),
    ("XML", 0, b"<?xml"),
    ("HTML", 0, b"<!DOCTYPE html"),
    ("HTML", 0, b"<html"),
    ("MP3", 0, b"ID3"),
    ("MP3", 0, b"\xff\xfb"),
    ("MP3", 0, b"\xff\xf3"),
    ("MP3", 0, b"\xff\xe3"),
    ("Ogg", 0, b"OggS"),
    ("FLAC", 0, b"fLaC"),
    ("AIFF", 8, b"AIF"),
    ("MIDI", 0, b"MThd"),
    ("MP4", 4, b"ftyp"),
];

fn format_of(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, mark: &[u8]| {
        bytes.get(at..at + mark.len()).is_some_and(|found| found.eq_ignore_ascii_case(mark))
    };
    SIGNATURES.iter().find(|(_, at, mark)| has(*at, mark)).map(|(format, ..)| *format)
}

/// For a PNG or a WAV file.
fn is_cut_short(bytes: &[u8]) -> bool {
    /// A recorder that does not know the length yet writes one that is at least this.
    const UNKNOWN_LENGTH: usize = 0x7fff_0000;
    match *bytes {
        [b'R', b'I', b'F', b'F', a, b, c, d, ..] => {
            (bytes.len() + 1..UNKNOWN_LENGTH).contains(&(u32::from_le_bytes([a, b, c, d]) as usize))
        }
        _ => !bytes.windows(4).rev().any(|name| name == b"IEND"),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Image, Sound};

    const PNG: &[u8] = include_bytes!("../../../../assets/ball.png");
    const WAV: &[u8] = include_bytes!("../../../../assets/jump.wav");

    #[test]
    fn only_a_picture_of_words_has_a_title() {
        let words: &[u8] = include_bytes!("../../../../assets/game_over.png");
        assert_eq!(Image::png(words).file.title(), Some("Game over"));
        for other in [PNG, WAV, &words[..100], &[]] {
            assert_eq!(Image::png(other).file.title(), None);
        }
    }

    #[test]
    fn a_bad_file_is_named_by_its_line_and_by_what_it_is() {
        const PHOTO: (Image, u32) = (Image::png(b"\xff\xd8\xff\xe0\0\x10JFIF"), line!());
        let warning = PHOTO.0.fault().unwrap();
        assert!(warning.contains(&format!("{}:{} ", file!(), PHOTO.1)), "{warning}");

        for (warning, words) in [
            (PHOTO.0.fault(), "JPEG, not PNG"),
            (Image::png(b"GIF89a").fault(), "GIF, not PNG"),
            (Image::png(b"RIFF\0\0\0\0WEBPVP8 ").fault(), "WebP, not PNG"),
            (Image::png(WAV).fault(), "WAV, not PNG"),
            (Image::png(b"").fault(), "empty"),
            (Image::png(b"hello").fault(), "not a PNG file"),
            (Image::png(&PNG[..PNG.len() / 2]).fault(), "cut short"),
            (Sound::wav(b"ID3\x04").fault(), "MP3, not WAV"),
            (Sound::wav(b"OggS\0").fault(), "Ogg, not WAV"),
            (Sound::wav(&WAV[..WAV.len() / 2]).fault(), "cut short"),
        ] {
            assert!(warning.as_ref().is_some_and(|text| text.contains(words)), "{warning:?}");
        }
    }

    #[test]
    fn a_good_file_has_no_fault() {
        assert_eq!((Image::png(PNG).fault(), Sound::wav(WAV).fault()), (None, None));
        let streamed = [b"RIFF\xff\xff\xff\xff", &WAV[8..]].concat().leak();
        assert_eq!(Sound::wav(streamed).fault(), None);
    }
}
