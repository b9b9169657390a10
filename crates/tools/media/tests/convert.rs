//! What `cargo course add` makes of the files that people have.

use image::{DynamicImage, ImageFormat, RgbImage};
use media::{Converted, convert};
use std::f64::consts::TAU;
use std::io::Cursor;
use testkit::{Folder, assert_has, assert_near};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(testkit::root().join("crates/tools/media/tests/files").join(name)).unwrap()
}

fn pixels(converted: &Converted) -> RgbImage {
    image::load_from_memory_with_format(&converted.bytes, ImageFormat::Png).unwrap().into_rgb8()
}

fn is_red(image: &RgbImage, x: u32, y: u32) -> bool {
    matches!(image.get_pixel(x, y).0, [230..=255, 0..30, 0..30])
}

fn encoded(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::new_luma8(width, height).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn refusal(name: &str, bytes: &[u8]) -> String {
    format!("{:#}", convert(name, bytes).map(|converted| converted.file_name).unwrap_err())
}

fn tone(index: u32, rate: u32) -> f64 {
    16384.0 * (440.0 * TAU * f64::from(index) / f64::from(rate)).sin()
}

/// A stereo WAV of 16 bits.
fn tone_wav(rate: u32, frames: u32) -> Vec<u8> {
    let long = |number: u32| number.to_le_bytes();
    let format = [*b"fmt ", long(16), [1, 0, 2, 0], long(rate), long(rate * 4), [4, 0, 16, 0]];
    let start = [*b"RIFF", long(36 + frames * 4), *b"WAVE"];
    let header = [&start[..], &format, &[*b"data", long(frames * 4)]].concat().concat();
    let samples = (0..frames * 2).flat_map(|n| (tone(n / 2, rate) as i16).to_le_bytes());
    header.into_iter().chain(samples).collect()
}

fn long_at(wav: &[u8], start: usize) -> u32 {
    u32::from_le_bytes(wav[start..start + 4].try_into().unwrap())
}

/// The rate and the samples of a plain WAV with one channel.
fn samples(wav: &[u8]) -> (u32, Vec<f64>) {
    assert_eq!(wav[20..24], [1, 0, 1, 0]);
    let samples = wav[44..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).into());
    (long_at(wav, 24), samples.collect())
}

#[test]
fn each_kind_of_picture_becomes_a_png_whatever_it_is_called() {
    for format in ["jpg", "webp", "gif", "bmp"] {
        let converted = convert("My Hero.MP3", &fixture(&format!("halves.{format}"))).unwrap();
        let image = pixels(&converted);
        assert_eq!((converted.file_name.as_str(), image.dimensions()), ("my_hero.png", (32, 16)));
        assert!(is_red(&image, 4, 8) && !is_red(&image, 28, 8), "{format}");
        assert_eq!(converted.notes.concat().contains("animation"), format == "gif");
    }
}

#[test]
fn a_photo_is_turned_upright() {
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = fixture("halves.jpg");
    let image = pixels(&convert("a.jpg", &[&jpeg[..2], exif, &jpeg[2..]].concat()).unwrap());
    assert_eq!(image.dimensions(), (16, 32));
    assert!(is_red(&image, 8, 4) && !is_red(&image, 8, 28));
}

#[test]
fn a_huge_photo_is_shrunk_and_a_long_sheet_of_sprites_is_kept() {
    let photo = convert("a.jpg", &encoded(2560, 64, ImageFormat::Jpeg)).unwrap();
    assert_eq!(pixels(&photo).dimensions(), (1280, 32));
    assert_has(&photo.notes.concat(), &["shrunk", "1280×32"]);
    let sheet = encoded(4096, 16, ImageFormat::Png);
    assert_eq!(convert("a.png", &sheet).unwrap().bytes, sheet);
    let too_long = convert("a.png", &encoded(16384, 1, ImageFormat::Png)).unwrap();
    assert_eq!(pixels(&too_long).dimensions(), (8192, 1));
}

#[test]
fn each_kind_of_sound_keeps_its_length_pitch_and_loudness() {
    let kinds = "mp3 vbr.mp3 m4a alac.m4a ogg chained.ogg video.ogg wav aiff flac".split(' ');
    for file in kinds.map(|kind| fixture(&format!("tone.{kind}"))).chain([tone_wav(96_000, 96_000)])
    {
        let (rate, samples) = samples(&convert("tone", &file).unwrap().bytes);
        assert!(rate <= 48_000);
        assert_near(samples.len() as f64 / f64::from(rate), 1.0, 0.1);
        let half_second = &samples[rate as usize / 3..][..rate as usize / 2];
        let rises = half_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
        assert_near(rises.count() as f64, 220.0, 1.5);
        let power: f64 = half_second.iter().map(|sample| sample * sample).sum();
        assert_near((power * 2.0 / half_second.len() as f64).sqrt(), 16384.0, 1700.0);
    }
}

#[test]
fn music_takes_under_23_kilobytes_a_second_and_another_decoder_hears_the_same_tone() {
    let (rate, frames) = (44_100_u32, 6 * 44_100);
    let mut wav = convert("music.wav", &tone_wav(48_000, 6 * 48_000)).unwrap().bytes;
    assert!(wav.len() < 6 * 23_000);
    assert_eq!((&wav[40..44], long_at(&wav, 48)), (&b"fact"[..], frames));

    // Played twice as fast, it is a short sound, which comes back with plain samples.
    wav[24..28].copy_from_slice(&(rate * 2).to_le_bytes());
    let (_, heard) = samples(&convert("again.wav", &wav).unwrap().bytes);
    for index in 100..frames / 2 {
        let wanted = (tone(2 * index, rate) + tone(2 * index + 1, rate)) / 2.0;
        assert_near(heard[index as usize], wanted, 300.0);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_by_name() {
    let pictures = ["jpg", "webp", "gif", "bmp"].map(|kind| format!("halves.{kind}"));
    let sounds = ["mp3", "m4a", "ogg", "wav", "flac"].map(|kind| format!("tone.{kind}"));
    for name in pictures.iter().chain(&sounds) {
        let whole = fixture(name);
        let most = if name.ends_with("gif") { 4 } else { 9 };
        for tenths in [1, 3, most] {
            let converted = convert(name, &whole[..whole.len() * tenths / 10]);
            let error = converted.err().unwrap_or_else(|| panic!("{tenths} tenths of {name}"));
            assert_has(&error.to_string(), &[name]);
        }
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let mut vast = fixture("halves.gif");
    vast[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    for (bytes, reason) in [
        (&[][..], "empty"),
        (b"<!DOCTYPE html>", "not a picture or a sound"),
        (b"II*\0\x08\0\0\0\0\0\0\0", "Export it as PNG"),
        (&fixture("tone.opus"), "Export it as WAV"),
        (b"MThd\0\0\0\x06\0\0\0\x01\0\x60", "Export it as WAV"),
        (&vast, "10000×10000"),
        (&vec![0; media::MOST_BYTES + 1], "50 MB"),
        (&tone_wav(8000, 8000 * 601), "10 minutes"),
    ] {
        assert_has(&refusal("my file", bytes), &["my file", reason]);
    }
}

#[test]
fn a_name_is_made_safe_and_nothing_is_overwritten() {
    let (jpeg, folder) = (fixture("halves.jpg"), Folder::new());
    for (given, safe) in [
        ("../..\\a.b (1).jpeg", "a_b_1.png"),
        ("主角.jpg", "image.png"),
        ("2026.jpg", "image_2026.png"),
        ("COM1.jpg", "image_com1.png"),
    ] {
        assert_eq!(convert(given, &jpeg).unwrap().file_name, safe);
    }
    let old = folder.write("assets/hero.png", "mine");
    let hero = convert("hero.jpg", &jpeg).unwrap();
    for _ in 0..2 {
        assert_eq!(hero.save_in(old.parent().unwrap()).unwrap(), "hero_2.png");
    }
    assert_eq!(folder.read("assets/hero.png"), "mine");
    assert_eq!(
        course::asset_code::constant("hero_2.png"),
        "const HERO_2_PNG: common::Image = \
         common::Image::png(include_bytes!(\"../assets/hero_2.png\"));"
    );
}
