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
    pub fn warning(self, wanted: &str) -> Option<String> {
        match FORMATS.iter().find(|(_, is_it)| is_it(self.bytes)).map(|(format, _)| *format) {
            _ if self.bytes.is_empty() => Some(self.unreadable(&tr!("it is empty"))),
            Some(format) if format != wanted => Some(self.needs_converting(&tr!(
                "its format is {format}, not {wanted}",
                format,
                wanted
            ))),
            Some(_) => is_cut_short(self.bytes)
                .then(|| self.unreadable(&tr!("it is cut short. Copy or save it again"))),
            None => Some(self.needs_converting(&tr!("it is not a {wanted} file", wanted))),
        }
    }

    pub fn needs_converting(self, why: &str) -> String {
        self.unreadable(&tr!(
            "{why}. Renaming it is not enough: convert it with `cargo course add NAME FILE`, \
             where NAME is your crate",
            why
        ))
    }

    /// The warning for a file that cannot be read, for this reason.
    pub fn unreadable(self, why: &str) -> String {
        tr!("the file used at {line} cannot be read: {why}", line = self.line(), why)
    }

    /// `FILE:LINE`.
    pub fn line(self) -> String {
        format!("{}:{}", self.line.file(), self.line.line())
    }
}

/// `infer::get` knows many more, which would all go into every shared game.
const FORMATS: &[(&str, infer::Matcher)] = &[
    ("PNG", infer::image::is_png),
    ("WAV", infer::audio::is_wav),
    ("JPEG", infer::image::is_jpeg),
    ("GIF", infer::image::is_gif),
    ("WebP", infer::image::is_webp),
    ("BMP", infer::image::is_bmp),
    ("MP3", infer::audio::is_mp3),
    ("Ogg", infer::audio::is_ogg),
    ("M4A", infer::audio::is_m4a),
    ("FLAC", infer::audio::is_flac),
    ("HTML", infer::text::is_html),
];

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

    const PNG: &[u8] = include_bytes!("../../../../../assets/ball.png");
    const WAV: &[u8] = include_bytes!("../../../../../assets/jump.wav");

    #[test]
    fn a_part_must_be_inside_its_sheet() {
        let (sheet, [width, height]) =
            (Image::png(PNG), crate::engine::picture::png::size(PNG).unwrap());
        assert_eq!(sheet.part(1, 1, width - 1, height - 1).warning(), None);
        for [x, y, w, h] in [[width, 0, 1, 1], [0, 1, 1, height], [1, 0, u32::MAX, 1]] {
            let warning = sheet.part(x, y, w, h).warning().unwrap();
            assert!(warning.contains(&format!("{width}×{height}")), "{warning}");
        }
    }

    #[test]
    fn a_bad_file_is_named_by_its_line_and_by_what_it_is() {
        const PHOTO: (Image, u32) = (Image::png(b"\xff\xd8\xff\xe0\0\x10JFIF"), line!());
        let warning = PHOTO.0.warning().unwrap();
        assert!(warning.contains(&format!("{}:{} ", file!(), PHOTO.1)), "{warning}");

        for (warning, words) in [
            (PHOTO.0.warning(), "JPEG, not PNG"),
            (Image::png(b"GIF89a").warning(), "GIF, not PNG"),
            (Image::png(b"RIFF\0\0\0\0WEBPVP8 ").warning(), "WebP, not PNG"),
            (Image::png(WAV).warning(), "WAV, not PNG"),
            (Image::png(b"").warning(), "empty"),
            (Image::png(b"hello").warning(), "not a PNG file"),
            (Image::png(&PNG[..PNG.len() / 2]).warning(), "cut short"),
            (Sound::wav(b"ID3\x04").warning(), "MP3, not WAV"),
            (Sound::wav(b"OggS\0").warning(), "Ogg, not WAV"),
            (Sound::wav(&WAV[..WAV.len() / 2]).warning(), "cut short"),
            (Sound::wav(b"fLaC").warning(), "cargo course add"),
            (Sound::wav([&WAV[..20], &[2], &WAV[21..]].concat().leak()).warning(), "browser"),
        ] {
            assert!(warning.as_ref().is_some_and(|text| text.contains(words)), "{warning:?}");
        }
    }

    #[test]
    fn a_good_file_gives_no_warning() {
        assert_eq!((Image::png(PNG).warning(), Sound::wav(WAV).warning()), (None, None));
        let streamed = [b"RIFF\xff\xff\xff\xff", &WAV[8..]].concat().leak();
        assert_eq!(Sound::wav(streamed).warning(), None);
    }
}
