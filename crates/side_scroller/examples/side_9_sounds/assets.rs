use common::{DVec2, Image, Sound};

/// The bytes of a file in the course's `assets` folder, which is two folders above this crate.
macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $name))
    };
}

pub const HILLS: Image = Image::png(asset!("hills.png")).pixelated();
const SHEET: Image = Image::png(asset!("sheet.png")).pixelated();

/// One picture of the sheet. Each is 16 px square there, and is drawn at `SIZE`.
const fn cell(column: u32, row: u32) -> Image {
    SHEET.part(column * 16, row * 16, 16, 16)
}

pub const SIZE: DVec2 = DVec2::new(32.0, 32.0);
pub const STAND: Image = cell(0, 0);
pub const WALK: [Image; 4] = [cell(1, 0), cell(2, 0), cell(3, 0), cell(4, 0)];
pub const JUMP: Image = cell(5, 0);
pub const GRASS: Image = cell(0, 1);
pub const EARTH: Image = cell(1, 1);
pub const COIN: Image = cell(2, 1);
pub const SNAIL: Image = cell(3, 1);

pub const JUMP_SOUND: Sound = Sound::wav(asset!("jump.wav"));
pub const COIN_SOUND: Sound = Sound::wav(asset!("coin.wav"));
pub const STOMP_SOUND: Sound = Sound::wav(asset!("stomp.wav"));
pub const HURT_SOUND: Sound = Sound::wav(asset!("hurt.wav"));
