//! What the start of a PNG file says. The pixels are decoded by the host.

const SIGNATURE_LENGTH: usize = 8;
const CHECKSUM_LENGTH: usize = 4;

/// The width and height, once the picture is upright.
pub fn size(png: &[u8]) -> Option<[u32; 2]> {
    let [width, height, ..] = *chunk(png, b"IHDR")?.as_chunks().0 else { return None };
    let sides = if Orientation::of(png).swaps_axes { [height, width] } else { [width, height] };
    Some(sides.map(u32::from_be_bytes))
}

/// How a camera's EXIF data says to turn the picture upright: first the flips, and then the swap.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Orientation {
    pub flips_x: bool,
    pub flips_y: bool,
    pub swaps_axes: bool,
}

impl Orientation {
    pub fn of(png: &[u8]) -> Orientation {
        let code = chunk(png, b"eXIf").and_then(orientation_code).unwrap_or(1);
        Orientation {
            flips_x: matches!(code, 2 | 3 | 7 | 8),
            flips_y: matches!(code, 3 | 4 | 6 | 7),
            swaps_axes: matches!(code, 5..=8),
        }
    }
}

/// EXIF is a byte order, the place of a table, and there a count and that many entries.
fn orientation_code(exif: &[u8]) -> Option<usize> {
    const ENTRY_LENGTH: usize = 12;
    const ORIENTATION_TAG: usize = 0x112;
    let number = |start: usize, length: usize| {
        let bytes = exif.get(start..)?.get(..length)?.iter();
        let push = |sum: usize, &byte| sum << 8 | usize::from(byte);
        Some(if exif.starts_with(b"II") { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + index * ENTRY_LENGTH);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}

/// The data of a chunk that comes before the pixels. Each is a length, a name, data and a checksum.
fn chunk<'a>(png: &'a [u8], wanted: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = png.get(SIGNATURE_LENGTH..)?;
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk().filter(|(name, _)| *name != b"IDAT")?;
        let (data, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name == wanted {
            return Some(data);
        }
        rest = after.get(CHECKSUM_LENGTH..)?;
    }
}
