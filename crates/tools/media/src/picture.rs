//! From a picture of any common format to an upright PNG of a size that suits a game.

use anyhow::{Error, Result, anyhow, ensure};
use image::codecs::gif::GifDecoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use language::tr;
use std::io::Cursor;

/// More would take too much memory to decode.
const MOST_MEGAPIXELS: u64 = 64;
/// A photo is many times larger as a PNG, so it gets less room.
const LONGEST_SIDE_OF_A_PHOTO: f64 = 1280.0;
/// A drawing may be a sheet of sprites, which shrinking would spoil.
const LONGEST_SIDE: f64 = 8192.0;
const MOST_PIXELS: f64 = 2048.0 * 2048.0;

pub fn to_png(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<u8>> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let format = reader.format();
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000,
        tr!(
            "it is {width}×{height}, which is over the limit of {MOST_MEGAPIXELS} million pixels",
            width,
            height,
            MOST_MEGAPIXELS
        )
    );
    ensure!(
        format != Some(ImageFormat::Jpeg) || jpeg_has_its_end(bytes),
        tr!("it is cut short. Copy or save it again")
    );
    let has_exif = decoder.exif_metadata().map_err(explain)?.is_some();
    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;

    let is_photo = matches!(format, Some(ImageFormat::Jpeg | ImageFormat::WebP));
    let smaller = smaller_size(width, height, is_photo);
    // Some PNGs are packed better than we would. EXIF may say where a photo was taken.
    let is_whole_png = format == Some(ImageFormat::Png) && bytes.ends_with(b"IEND\xae\x42\x60\x82");
    if is_whole_png && smaller.is_none() && !has_exif {
        return Ok(bytes.to_vec());
    }
    if let Some((width, height)) = smaller {
        image = image.thumbnail_exact(width, height);
    }
    image.apply_orientation(orientation);
    if smaller.is_some() {
        let (width, height) = (image.width(), image.height());
        notes.push(tr!("It was very large, and was shrunk to {width}×{height}.", width, height));
    }
    if is_animated(bytes, format) {
        notes.push(tr!("It was an animation. Only its first picture is kept."));
    }
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
    image.write_with_encoder(encoder)?;
    Ok(png)
}

fn smaller_size(width: u32, height: u32, is_photo: bool) -> Option<(u32, u32)> {
    let (width, height) = (f64::from(width), f64::from(height));
    let longest = if is_photo { LONGEST_SIDE_OF_A_PHOTO } else { LONGEST_SIDE };
    let scale = (longest / width.max(height)).min((MOST_PIXELS / (width * height)).sqrt());
    let scaled = |side: f64| (side * scale).round().max(1.0) as u32;
    (scale < 1.0).then(|| (scaled(width), scaled(height)))
}

/// The decoder fills what is missing from a JPEG with grey, and reports nothing.
fn jpeg_has_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the pixels are skipped, since a thumbnail in one has an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, marker @ 0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

fn is_animated(bytes: &[u8], format: Option<ImageFormat>) -> bool {
    let file = Cursor::new(bytes);
    match format {
        Some(ImageFormat::Gif) => {
            GifDecoder::new(file).is_ok_and(|gif| gif.into_frames().nth(1).is_some())
        }
        Some(ImageFormat::WebP) => WebPDecoder::new(file).is_ok_and(|webp| webp.has_animation()),
        _ => false,
    }
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => anyhow!(tr!(
            "this kind of picture cannot be read. Export it as PNG, JPEG, WebP, GIF or BMP"
        )),
        ImageError::Limits(_) => anyhow!(tr!("it has too many pixels")),
        _ => anyhow!(tr!("it is damaged")),
    }
}
