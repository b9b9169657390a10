//! What the start of a PNG file says. The pixels are decoded by the host.

/// The signature, and then the length and the name of the first chunk.
const BEFORE_THE_SIZE: usize = 16;

/// The width and height. They are not known here for a photo, which its EXIF data may turn.
pub fn size(png: &[u8]) -> Option<[u32; 2]> {
    let [width, height, ..] = *png.get(BEFORE_THE_SIZE..)?.as_chunks().0 else { return None };
    let first = png.windows(4).find(|name| [b"eXIf", b"IDAT"].iter().any(|it| it == name))?;
    (first == b"IDAT").then(|| [width, height].map(u32::from_be_bytes))
}
